// Makes a misspelt choice, such as `type: "perln"`, a compile error.
//
// A choice's type admits any string, for other letter cases and for JSON, and so a function's plain signature
// takes every typo. An overload before it therefore takes exactly the settings that have one
// (`IfMisspelt`), and fails once it is chosen (`Refusal`).

/** The names that an `AnyCase` lists. */
type Names<Declared> = Declared extends string ? (string extends Declared ? never : Declared) : never;

type Member<Declared, Key> = Declared extends readonly (infer Item)[]
  ? Item
  : Declared extends object
    ? Declared[Key & keyof Declared]
    : never;

/** Only a literal can be known to be wrong, and only a literal makes a key that a record must have. */
type Mistake<Given extends string, Known extends string, Key extends string> = [Known] extends [never]
  ? never
  : Record<never, never> extends Record<Given, true>
    ? never
    : Lowercase<`${Given}`> extends Lowercase<Known>
      ? never
      : `${Key} cannot be ${Given}`;

/** A sentence for each misspelt choice, at any depth. `0 extends 1 & Given` holds for `any` alone. */
type Mistakes<Given, Declared, Key extends string = ""> = [Declared] extends [never]
  ? never
  : 0 extends 1 & Given
    ? never
    : Given extends string
      ? Mistake<Given, Names<Declared>, Key>
      : Given extends readonly (infer Item)[]
        ? Mistakes<Item, Member<Declared, number>, Key>
        : Given extends object
          ? {
              [Name in keyof Given & string]: Mistakes<Given[Name], Member<Declared, Name>, Name>;
            }[keyof Given & string]
          : never;

/** The further arguments: none if `Given` misspells a choice of `Declared`, and otherwise one that no call has. */
export type IfMisspelt<Given, Declared> = [Mistakes<Given, Declared>] extends [never] ? [never] : [];

/** A member that is its own type is an error at the call, and the message quotes its name. `Given` keeps calls apart. */
type MisspeltChoice<Sentence extends string, Given> = {
  [Name in Sentence]: MisspeltChoice<Sentence, Given>[Name];
};

/** A compile error that names each misspelt choice. */
export type Refusal<Given, Declared> = MisspeltChoice<Mistakes<Given, Declared> & string, Given>[Mistakes<
  Given,
  Declared
> &
  string];
