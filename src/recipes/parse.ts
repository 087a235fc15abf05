import { fail, type SettingError, show } from "../settings/errors.js";
import { isFloatKind } from "./any-noise.js";
import { FileError, parseJsonFile } from "./json.js";
import { DESCRIPTIONS, floatKeyOf, kindOf, type Recipe, resolveRecipe } from "./recipe.js";
import { tidy } from "./tidy.js";

/** Reads a settings file of any kind. Throws a `FileError` that gives the file, the place and the cause. */
export function parseSettings(content: Uint8Array | string, fileName: string): Recipe {
  const file = parseJsonFile(content, fileName);

  // The library hashes every character of a seed or a name, so trimming one here would give this
  // file two worlds. An escape shows that the space is meant.
  function refuseStraySpaces(text: string, path: string): void {
    if (!/^"\s|\s"$/.test(file.spellingOf(path))) return;
    const advice = "remove it, or write it as \\u0020 to keep it";
    fail(RangeError, path, `${show(text)} has a space at one end, which would change the world; ${advice}`);
  }

  try {
    const kind = kindOf(file.value);
    return resolveRecipe(tidy(DESCRIPTIONS[kind], file.value, "", refuseStraySpaces), kind);
  } catch (error) {
    const { setting, message } = error as SettingError;
    if (setting === undefined) throw error;
    const floatKey = isFloatKind(kindOf(file.value)) && floatKeyOf(file.value);
    const why = floatKey ? ` (the key ${show(floatKey)} makes these FastNoiseLite's settings)` : "";
    throw new FileError(`${file.placeOf(setting)}: ${message}${why}`, { cause: error });
  }
}
