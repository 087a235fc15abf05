import fc from "fast-check";

const ANY_TEXT = fc.string({ unit: "grapheme", minLength: 1, maxLength: 8 });

/** Values that a description allows one by one. Rules that span settings may still refuse them. */
export function allowedBy(setting) {
  switch (setting.kind) {
    case "number": {
      const [min, max] = setting.usual ?? [Math.max(setting.min, -8), Math.min(setting.max, 8)];
      return fc.integer({ min: 1, max: 1000 }).map((i) => Math.min(min + ((max - min) * i) / 1000, max));
    }
    case "integer":
      return fc.integer({ min: setting.usual?.[0] ?? setting.min, max: setting.usual?.[1] ?? setting.max });
    case "choice":
      return fc.constantFrom(...setting.values);
    case "seed":
      return fc.oneof(
        fc.maxSafeInteger(),
        ANY_TEXT.filter((text) => text === text.trim()),
      );
    case "name":
      return ANY_TEXT.filter((text) => text === text.trim());
    case "version":
      return fc.constant(1);
    case "text":
      return setting.pattern
        ? fc.stringMatching(new RegExp(setting.pattern))
        : fc.constantFrom("x / 7", "1 + y");
    case "either":
      return fc.oneof(...setting.options.map(allowedBy));
    case "map":
      return fc.dictionary(fc.constantFrom("land", "Sea"), allowedBy(setting.item), {
        minKeys: setting.min,
        noNullPrototype: true,
      });
    case "list":
      return fc.array(allowedBy(setting.item), {
        minLength: setting.min,
        maxLength: Math.min(setting.max, 3),
      });
    case "group": {
      const members = Object.entries(setting.members);
      const requiredKeys = members.filter(([, { required }]) => required).map(([name]) => name);
      const model = Object.fromEntries(members.map(([name, inner]) => [name, allowedBy(inner)]));
      return fc
        .record(model, { requiredKeys, noNullPrototype: true })
        .map((settings) => mend(setting, settings));
    }
  }
}

/** Keeps most generated settings within the rules that span settings. */
function mend(group, settings) {
  for (const [name, { alternative }] of Object.entries(group.members)) {
    if (alternative && name in settings) delete settings[alternative];
  }
  if (!settings.mask) delete settings.maskCurve;
  for (const curve of [settings.curve, settings.maskCurve]) curve?.sort(([a], [b]) => a - b);
  return settings;
}
