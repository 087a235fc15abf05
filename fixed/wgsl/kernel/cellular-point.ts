// SPEC.md, "Cellular". Each axis is walked nearest cell first, and left once its cells are too far to matter.
export const CELLULAR_POINT: string = /* wgsl */ `
// distance and result are constants wherever one is made, so the compiler removes the tests on them.
struct FixnoiseCellular { distance: i32, result: i32, jitter: i32 }

// The two least measures so far, and the key of the nearest point.
struct FixnoiseFound { nearest: u32, second: u32, key: u32 }

// A cell on one axis: its centre's offset from the sample in Q13, and the least that it adds to a measure.
struct FixnoiseVisit { key: u32, centre: i32, least: u32 }

const FIXNOISE_NOTHING_FOUND = FixnoiseFound(0xffffffff, 0xffffffff, 0);
// The sample's own cell, and 3 each way.
const FIXNOISE_VISITS = 7;

fn fixnoise_measure(how: FixnoiseCellular, offset: i32) -> u32 {
  return u32(select(offset * offset, abs(offset), how.distance == FIXNOISE_DISTANCE_MANHATTAN));
}

// Visit n is to cell 0, s, -s, 2s, -2s, ..., s being towards the nearer border. So least never falls.
fn fixnoise_visit(how: FixnoiseCellular, place: FixnoisePlace, n: i32) -> FixnoiseVisit {
  let cells = (n + 1) >> 1;
  let further = select(-cells, cells, (n & 1) == (place.fraction >> 15));
  let centre = 8192 * further + 4096 - (place.fraction >> 3);
  let gap = max(abs(centre) - ((how.jitter + 1) >> 1), 0);
  return FixnoiseVisit(fixnoise_key(place, further), centre, fixnoise_measure(how, gap));
}

// What a point adds to its measure along one axis; draw is an int16.
fn fixnoise_along(how: FixnoiseCellular, visit: FixnoiseVisit, draw: i32) -> u32 {
  return fixnoise_measure(how, visit.centre + ((draw * how.jitter) >> 16));
}

fn fixnoise_along_xy(how: FixnoiseCellular, x: FixnoiseVisit, y: FixnoiseVisit, key: u32) -> u32 {
  return fixnoise_along(how, x, fixnoise_first(key) >> 16) + fixnoise_along(how, y, fixnoise_second(key) >> 16);
}

// Whether no point with at least this measure can change the result. An equal one can, by its key.
fn fixnoise_too_far(how: FixnoiseCellular, found: FixnoiseFound, least: u32) -> bool {
  return least > select(found.nearest, found.second, how.result >= FIXNOISE_RESULT_SECOND);
}

fn fixnoise_consider(found: FixnoiseFound, measure: u32, key: u32) -> FixnoiseFound {
  let wins = (measure < found.nearest) | ((measure == found.nearest) & (i32(key) < i32(found.key)));
  let second = min(found.second, max(found.nearest, measure));
  return FixnoiseFound(min(found.nearest, measure), second, select(found.key, key, wins));
}

fn fixnoise_distance(how: FixnoiseCellular, measure: u32) -> i32 {
  switch how.distance {
    case FIXNOISE_DISTANCE_EUCLIDEAN: { return i32(2 * fixnoise_root(16 * measure)); }
    case FIXNOISE_DISTANCE_SQUARED: { return i32(measure >> 10); }
    default: { return i32(8 * measure); }
  }
}

fn fixnoise_cellular_result(how: FixnoiseCellular, found: FixnoiseFound) -> i32 {
  if how.result == FIXNOISE_RESULT_CELL { return (fixnoise_fourth(found.key) >> 15) | 1; }
  var d = fixnoise_distance(how, select(found.second, found.nearest, how.result == FIXNOISE_RESULT_NEAREST));
  if how.result == FIXNOISE_RESULT_DIFFERENCE { d -= fixnoise_distance(how, found.nearest); }
  let gain = fixnoise_cellular_gains(u32(2 * how.distance + (how.result >> 1)))[how.result & 1];
  return min(((d * gain) >> 8) - 65535, 65535);
}

fn fixnoise_cellular2_point(x: FixnoisePlace, y: FixnoisePlace, how: FixnoiseCellular) -> i32 {
  var found = FIXNOISE_NOTHING_FOUND;
  for (var j = 0; j < FIXNOISE_VISITS; j++) {
    let vy = fixnoise_visit(how, y, j);
    if fixnoise_too_far(how, found, vy.least) { break; }
    for (var i = 0; i < FIXNOISE_VISITS; i++) {
      let vx = fixnoise_visit(how, x, i);
      if fixnoise_too_far(how, found, vx.least + vy.least) { break; }
      let key = vx.key ^ vy.key;
      found = fixnoise_consider(found, fixnoise_along_xy(how, vx, vy, key), key);
    }
  }
  return fixnoise_cellular_result(how, found);
}

fn fixnoise_cellular3_point(x: FixnoisePlace, y: FixnoisePlace, z: FixnoisePlace, how: FixnoiseCellular) -> i32 {
  var found = FIXNOISE_NOTHING_FOUND;
  for (var k = 0; k < FIXNOISE_VISITS; k++) {
    let vz = fixnoise_visit(how, z, k);
    if fixnoise_too_far(how, found, vz.least) { break; }
    for (var j = 0; j < FIXNOISE_VISITS; j++) {
      let vy = fixnoise_visit(how, y, j);
      if fixnoise_too_far(how, found, vy.least + vz.least) { break; }
      for (var i = 0; i < FIXNOISE_VISITS; i++) {
        let vx = fixnoise_visit(how, x, i);
        if fixnoise_too_far(how, found, vx.least + vy.least + vz.least) { break; }
        let key = vx.key ^ vy.key ^ vz.key;
        let measure = fixnoise_along_xy(how, vx, vy, key) + fixnoise_along(how, vz, fixnoise_third(key) >> 16);
        found = fixnoise_consider(found, measure, key);
      }
    }
  }
  return fixnoise_cellular_result(how, found);
}
`;
