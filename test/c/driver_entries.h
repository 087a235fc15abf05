/* The part of driver.c that asks for a plan's entries. A request's first extra is the entry. */

#define MOST_OUTPUTS 8

/* The other extra is how many outputs are wanted. The results are all the samples of each in turn. */
static fixnoise_status by_entry_points(void) {
    int32_t at[3], wanted = extras[1], *values = (int32_t *)allocate((size_t)wanted * sizeof *values), i, k;
    fixnoise_status status = FIXNOISE_OK;
    for (reserve(count * wanted), i = 0; i < count; i++) {
        find_position(at, i);
        status = fixnoise_sample_entry(plan, extras[0], values, wanted, at, box.dimensions);
        for (k = 0; k < wanted; k++) results[k * count + i] = values[k];
    }
    free(values);
    return status;
}

static size_t element_size(int32_t format) {
    return format == FIXNOISE_UINT8 ? 1 : format == FIXNOISE_INT16 || format == FIXNOISE_UINT16 ? 2 : 4;
}

/* A float is given as its bits. */
static int32_t element_of(const fixnoise_output *output, int32_t i) {
    if (output->array == NULL) return 0;
    if (output->format == FIXNOISE_UINT8) return ((const uint8_t *)output->array)[i];
    if (output->format == FIXNOISE_UINT16) return ((const uint16_t *)output->array)[i];
    if (output->format == FIXNOISE_INT16) return ((const int16_t *)output->array)[i];
    return ((const int32_t *)output->array)[i];
}

static fixnoise_status in_bulk(int32_t request, const fixnoise_output *outputs, int32_t wanted) {
    int32_t *axes[3], at[3], i, k;
    const int32_t *zs;
    fixnoise_status status;
    for (k = 0; k < 3; k++) axes[k] = (int32_t *)allocate((size_t)count * sizeof *at);
    for (i = 0; i < count; i++) {
        for (find_position(at, i), k = 0; k < 3; k++) axes[k][i] = at[k];
    }
    zs = box.dimensions == 3 ? axes[2] : NULL;
    if (request == BULK) {
        status =
            fixnoise_sample_points(plan, reserve(count), axes[0], axes[1], zs, (size_t)count, soiled_scratch());
    } else {
        status = fixnoise_sample_entry_points(plan, extras[0], outputs, wanted, axes[0], axes[1], zs,
                                              (size_t)count, soiled_scratch());
    }
    for (k = 0; k < 3; k++) free(axes[k]);
    return status;
}

/* The other extras are five for each output: whether it has an array, and then its members. */
static fixnoise_status by_outputs(int32_t request) {
    fixnoise_output outputs[MOST_OUTPUTS];
    int32_t wanted = extra_count / 5, i, k;
    fixnoise_status status;
    if (request == BULK) return in_bulk(request, NULL, 0);
    for (k = 0; k < wanted; k++) {
        const int32_t *words = extras + 1 + 5 * k;
        outputs[k].array = words[0] ? allocate((size_t)count * element_size(words[1])) : NULL;
        outputs[k].format = words[1];
        outputs[k].whole = words[2];
        outputs[k].min = words[3];
        outputs[k].max = words[4];
    }
    if (request == ENTRY_BULK) status = in_bulk(request, outputs, wanted);
    else status = fixnoise_fill_entry(plan, extras[0], outputs, wanted, &box, soiled_scratch());
    for (reserve(count * wanted), k = 0; k < wanted; k++) {
        for (i = 0; i < count; i++) results[k * count + i] = element_of(outputs + k, i);
        free(outputs[k].array);
    }
    return status;
}

/* The other extras are the capacity, the world's seed, the spacing, the periods, the density's entry or -1, and
 * the bytes of the caller's seed, if it has one. The results are the count, and then room for the points. */
static fixnoise_status by_scatter(void) {
    static fixnoise_scatter_options options;
    char text[32];
    size_t capacity = (size_t)extras[1], found = 0;
    fixnoise_status status;
    int32_t k;
    options.world_seed.high = extras[2] >> 31;
    options.world_seed.low = (uint32_t)extras[2];
    options.spacing = extras[3];
    for (k = 0; k < 3; k++) options.wrap[k] = extras[4 + k];
    options.density = extras[7] < 0 ? NULL : plan;
    options.density_entry = extras[7];
    for (k = 8; k < extra_count; k++) text[k - 8] = (char)extras[k];
    options.seed.length = (size_t)(extra_count - 8);
    options.seed.text = extra_count > 8 ? text : NULL;
    reserve(1 + 5 * extras[1]);
    status = fixnoise_scatter(plan, extras[0], (fixnoise_scatter_point *)(void *)(results + 1), capacity,
                              &found, &box, &options, soiled_scratch());
    results[0] = (int32_t)found;
    return status;
}
