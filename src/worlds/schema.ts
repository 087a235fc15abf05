// JSON Schemas for editors, made from the descriptions that validate. They hold the canonical spelling
// of each setting, and leave out the rules that span settings, which only `resolve` knows.
import { type Field, type GroupField, MAX_TEXT_LENGTH, VERSION } from "../settings/field.js";
import { DESCRIPTIONS } from "./kinds.js";

type Schema = Record<string, unknown>;

const SAFE_INTEGER = { type: "integer", minimum: Number.MIN_SAFE_INTEGER, maximum: Number.MAX_SAFE_INTEGER };

function orNull(schema: Schema): Schema {
  return { ...schema, type: [schema.type, "null"] };
}

function groupSchema({ fields }: GroupField): Schema {
  const entries = Object.entries(fields);
  const properties = entries.map(([name, field]) => {
    const maySwitchOff = !field.required && (field.kind === "group" || field.kind === "list");
    return [name, maySwitchOff ? orNull(fieldSchema(field)) : fieldSchema(field)];
  });
  const required = entries.filter(([, field]) => field.required).map(([name]) => name);
  const clashes = entries.flatMap(([name, { alternative }]) =>
    alternative ? [{ required: [name, alternative] }] : [],
  );
  return {
    type: "object",
    properties: { $schema: { type: "string" }, ...Object.fromEntries(properties) },
    additionalProperties: false,
    ...(required.length > 0 && { required }),
    ...(clashes.length > 0 && { not: { anyOf: clashes } }),
  };
}

function kindSchema(field: Field): Schema {
  switch (field.kind) {
    case "number":
    case "integer":
      return {
        type: field.kind,
        [field.aboveMin ? "exclusiveMinimum" : "minimum"]: field.min,
        maximum: field.max,
      };
    case "choice":
      return { enum: field.values };
    case "seed":
      return { anyOf: [SAFE_INTEGER, { type: "string", maxLength: MAX_TEXT_LENGTH }] };
    case "name":
      return { type: "string", minLength: 1, maxLength: MAX_TEXT_LENGTH };
    case "version":
      return { const: VERSION };
    case "list": {
      const item = fieldSchema(field.item);
      return {
        type: "array",
        minItems: field.min,
        maxItems: field.max,
        items: field.item.default === undefined ? item : orNull(item),
      };
    }
    case "group":
      return groupSchema(field);
  }
}

function fieldSchema(field: Field): Schema {
  return { description: field.help, ...kindSchema(field), default: field.default };
}

/** A file with `layers` is held to the stack's schema and any other to the noise's, so that errors stay specific. */
function fileText(title: string, noise: GroupField, stack: GroupField): string {
  const schema = {
    $schema: "http://json-schema.org/draft-07/schema#",
    title,
    type: "object",
    if: { required: ["layers"] },
    // biome-ignore lint/suspicious/noThenProperty: a JSON Schema keyword
    then: fieldSchema(stack),
    else: fieldSchema(noise),
  };
  return `${JSON.stringify(schema, null, 2)}\n`;
}

/** The text of each file under schema/, by its path in the repository. */
export function schemaFiles(): Record<string, string> {
  return {
    "schema/world.json": fileText("fixnoise settings", DESCRIPTIONS.noise, DESCRIPTIONS.stack),
    "schema/fastnoiselite.json": fileText(
      "fixnoise/fastnoiselite settings",
      DESCRIPTIONS.fastnoise,
      DESCRIPTIONS["fastnoise stack"],
    ),
  };
}
