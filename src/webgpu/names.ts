// Which names a WGSL function may have.
import { fail, refuse } from "../settings/errors.js";

const NAME = /^(?!fixnoise)[a-z]\w{0,63}$/i;

// The WGSL specification's "Keyword Summary" and "Reserved Words".
const KEYWORDS = `alias break case const const_assert continue continuing default diagnostic discard else enable
  false fn for if let loop override requires return struct switch true var while`;
const RESERVED = `NULL Self abstract active alignas alignof as asm asm_fragment async attribute auto await become
  cast catch class co_await co_return co_yield coherent column_major common compile compile_fragment concept
  const_cast consteval constexpr constinit crate debugger decltype delete demote demote_to_helper do dynamic_cast
  enum explicit export extends extern external fallthrough filter final finally friend from fxgroup get goto
  groupshared highp impl implements import inline instanceof interface layout lowp macro macro_rules match
  mediump meta mod module move mut mutable namespace new nil noexcept noinline nointerpolation non_coherent
  noncoherent noperspective null nullptr of operator package packoffset partition pass patch pixelfragment
  precise precision premerge priv protected pub public readonly ref regardless register reinterpret_cast require
  resource restrict self set shared sizeof smooth snorm static static_assert static_cast std subroutine super
  target template this thread_local throw trait try type typedef typeid typename typeof union unless unorm
  unsafe unsized use using varying virtual volatile wgsl where with writeonly yield`;
// A function may hide a built-in, as `distance` or `step` does, unless the library needs that one.
const BUILT_INS = `abs array bool clamp countLeadingZeros dot extractBits f32 function i32 max min private ptr select
  u32 vec2i vec2u vec3 vec3i vec3u vec4u`;

const TAKEN = { "a keyword": KEYWORDS, "a reserved word": RESERVED, "a built-in": BUILT_INS };

/** Refuses a name that would stop a shader from compiling. */
export function checkName(name: string): void {
  if (typeof name !== "string" || !NAME.test(name)) {
    const allowed = "a letter, then up to 63 letters, digits and underscores, not starting with fixnoise";
    refuse("name", allowed, name, "string");
  }
  for (const [kind, words] of Object.entries(TAKEN)) {
    if (!words.split(/\s+/).includes(name)) continue;
    fail(RangeError, "name", `must not be ${kind} of WGSL; got "${name}", so try "${name}_noise"`);
  }
}
