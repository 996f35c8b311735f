// Stored tables and models depend on the order of every list here.

/** WordNet's lexicographer files for nouns. A `semanticClass` is an index into this list. */
export const SEMANTIC_CLASSES = (
  'Tops act animal artifact attribute body cognition communication event feeling food group ' +
  'location motive object person phenomenon plant possession process quantity relation shape ' +
  'state substance time'
).split(' ');

/** WordNet files these roots under Tops; they belong with the nouns below them. */
export const CLASS_OF_ROOT = new Map([
  [7846, 'person'],
  [15388, 'animal'],
  [17222, 'plant'],
  [21265, 'food'],
  [21939, 'artifact'],
  [24720, 'state'],
  [26192, 'feeling'],
  [27167, 'location'],
  [28270, 'time'],
  [29378, 'event'],
  [30358, 'act'],
  [31264, 'group'],
  [32613, 'possession'],
  [33020, 'communication'],
]);

/** Mid-level WordNet 3.0 synsets. A noun takes the category of the nearest one above it. */
export const CATEGORY_ROOTS: Record<string, number[]> = {
  other: [],
  person: [7846],
  relative: [10235549],
  leader: [9623038],
  worker: [9632518, 10480253],
  inhabitant: [9620078],
  performer: [9616922, 9613191, 9614315, 9610660],
  spirit: [9504135, 9483738],
  animal: [15388],
  plant: [17222],
  people: [7942152, 7950920],
  organisation: [8008335],
  company: [8058098, 8056231, 8054721],
  government: [8050678, 8077292, 8163273, 8164585],
  party: [8256968],
  team: [8208560, 8227214],
  force: [8198398, 8208016],
  country: [8544813, 8168978],
  city: [8524735, 8626283, 8672562],
  region: [8630985, 8630039],
  place: [27167],
  water: [9225146],
  land: [9287968, 9334396],
  building: [2913152, 4341686, 3315023],
  way: [4564698],
  vehicle: [4524313, 3100490],
  device: [3183080, 3563967, 3294048],
  clothing: [3051540],
  creation: [3129123, 7020895, 6619065],
  document: [6470073, 6362953, 6589574, 6263369],
  message: [6598915],
  plan: [5898568, 5902545],
  meeting: [8307589, 8252602],
  contest: [7456188],
  conflict: [952963, 958896],
  crime: [766234],
  happening: [7283608, 7288639],
  money: [13329641, 13384557, 13252973],
  food: [21265, 7555863],
  illness: [14052046],
  period: [15113229, 15154774],
  unit: [13583724],
};

/** A `category` is an index into this list. */
export const CATEGORIES = Object.keys(CATEGORY_ROOTS);

/** `animacy` runs from 0, surely neither a person nor an animal, to this. */
export const MAX_ANIMACY = 4;

/** Clusters have two levels: `cluster >> 4` is one of 16 coarse ones. */
export const CLUSTER_BRANCHES = 16;
export const CLUSTER_COUNT = CLUSTER_BRANCHES ** 2;

export const NAME_KINDS = ['unknown', 'given', 'surname', 'place', 'organisation'] as const;
export type NameKind = (typeof NAME_KINDS)[number];

export const NAME_GENDERS = ['unknown', 'masculine', 'feminine'] as const;
export type NameGender = (typeof NAME_GENDERS)[number];
