//! Prints the fingerprint and a checksum of the world with a seed. Usage: terrain SEED
use std::os::raw::c_int;

/// A `fixnoise_box`.
#[repr(C)]
struct Region {
    dimensions: i32,
    origin: [i32; 3],
    size: [i32; 3],
    step: i32,
}

#[link(name = "world")]
extern "C" {
    fn world_plan_words() -> usize;
    fn world_seed_text(plan: *mut i32, utf8: *const u8, length: usize) -> c_int;
    fn world_fingerprint(plan: *const i32, out: *mut [u8; 17]);
    fn fixnoise_scratch_size() -> usize;
    fn fixnoise_fill(plan: *const i32, out: *mut i32, region: *const Region, scratch: *mut i32) -> c_int;
    fn fixnoise_crc32(crc: u32, samples: *const i32, count: usize) -> u32;
}

fn checked(what: &str, status: c_int) -> Result<(), String> {
    match status {
        0 => Ok(()),
        _ => Err(format!("{what}: status {status}")),
    }
}

fn main() -> Result<(), String> {
    let seed = std::env::args().nth(1).ok_or("give a seed")?;
    let region = Region { dimensions: 2, origin: [-128, -128, 0], size: [256, 256, 1], step: 1 };
    let mut heights = vec![0; 256 * 256];
    let mut fingerprint = [0; 17];

    // SAFETY: each buffer has the size that the library or the region asks for.
    let checksum = unsafe {
        let mut plan = vec![0; world_plan_words()];
        let mut scratch = vec![0; fixnoise_scratch_size() / 4];
        checked("that is no seed", world_seed_text(plan.as_mut_ptr(), seed.as_ptr(), seed.len()))?;
        world_fingerprint(plan.as_ptr(), &mut fingerprint);
        checked("the fill failed", fixnoise_fill(plan.as_ptr(), heights.as_mut_ptr(), &region, scratch.as_mut_ptr()))?;
        fixnoise_crc32(0, heights.as_ptr(), heights.len())
    };
    println!("{} {checksum}", String::from_utf8_lossy(&fingerprint[..16]));
    Ok(())
}
