// A recipe of any kind, compiled.
import { createWorld } from "../../index.js";
import { createQ8World } from "../../q8/world.js";
import { generatorOf } from "../../recipes/create.js";
import type { Recipe } from "../../recipes/recipe.js";
import { flatFieldsOf } from "../formula/language.js";
import { own } from "./records.js";
import { fieldSubject, noiseSubject, type Subject, tileSubject } from "./subject.js";

export interface Built {
  fingerprint: string;
  /** The names of its fields. A world of any other kind than formulas has one, with no name. */
  fields: readonly string[];
  /** The same subject each time. */
  subjectOf(field: string): Subject;
}

export function build(recipe: Recipe): Built {
  if (recipe.kind !== "world") {
    const subject =
      recipe.kind === "q8" ? tileSubject(createQ8World(recipe.settings)) : noiseSubject(generatorOf(recipe));
    return { fingerprint: subject.noise.fingerprint, fields: [""], subjectOf: () => subject };
  }
  const { fingerprint, names, field } = createWorld(recipe.settings);
  const { fields, colours } = recipe.settings;
  const flat = flatFieldsOf(fields);
  const subjects = new Map<string, Subject>();
  function subjectOf(name: string): Subject {
    const subject = subjects.get(name) ?? fieldSubject(field(name), flat.has(name), own(colours, name));
    subjects.set(name, subject);
    return subject;
  }
  return { fingerprint, fields: names, subjectOf };
}
