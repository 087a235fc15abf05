/* Copies a ROM that reset.s and cc65.cfg made, and fills in its header's checksum: checksum IN OUT
 * It is plain C, and the Makefile runs it on cc65's own simulator so that no other compiler is needed. */
#include <stdio.h>

#define ROM_BYTES 0x8000u
#define CHECKSUM_OFFSET 0x7FDCu

static unsigned char rom[ROM_BYTES];

int main(int count, char **arguments) {
  unsigned sum = 0, i;
  FILE *file = count == 3 ? fopen(arguments[1], "rb") : NULL;
  /* In halves, because the simulator counts bytes in a signed 16-bit int. */
  for (i = 0; i < ROM_BYTES; i += ROM_BYTES / 2) {
    if (!file || fread(rom + i, 1, ROM_BYTES / 2, file) != ROM_BYTES / 2) return 1;
  }
  if (fgetc(file) != EOF) {
    fputs("checksum: this is for a ROM of 32 KB\n", stderr);
    return 1;
  }

  /* A checksum and its complement add the same to the sum as the $FFFF and 0 that reset.s has there. */
  for (i = 0; i < ROM_BYTES; i++) sum += rom[i];
  rom[CHECKSUM_OFFSET] = (unsigned char)~sum;
  rom[CHECKSUM_OFFSET + 1] = (unsigned char)(~sum >> 8);
  rom[CHECKSUM_OFFSET + 2] = (unsigned char)sum;
  rom[CHECKSUM_OFFSET + 3] = (unsigned char)(sum >> 8);

  file = fopen(arguments[2], "wb");
  for (i = 0; i < ROM_BYTES; i += ROM_BYTES / 2) {
    if (!file || fwrite(rom + i, 1, ROM_BYTES / 2, file) != ROM_BYTES / 2) return 1;
  }
  return fclose(file) != 0;
}
