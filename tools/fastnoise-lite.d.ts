// The package has no types. Our drop-in has the same interface.
declare module "fastnoise-lite" {
  const FastNoiseLite: typeof import("../src/fastnoiselite/drop-in.js").FastNoiseLite;
  export default FastNoiseLite;
}
