import type { Note, Part } from './synth.ts';

const THEME_EIGHTH = 0.23;
const THEME_BAR_SECONDS = THEME_EIGHTH * 8;

/** Eight bars in D: each a chord, root first, and a tune in eighths, with 0 for a rest. */
const THEME_BARS: [chord: [number, number, number], tune: number[]][] = [
  [
    [50, 66, 69],
    [74, 0, 69, 74, 0, 76, 78, 0],
  ],
  [
    [47, 62, 66],
    [81, 0, 78, 0, 74, 78, 0, 0],
  ],
  [
    [43, 62, 67],
    [79, 0, 71, 74, 0, 79, 78, 74],
  ],
  [
    [45, 61, 64],
    [76, 0, 0, 69, 0, 71, 73, 0],
  ],
  [
    [50, 66, 69],
    [74, 0, 69, 74, 0, 78, 81, 0],
  ],
  [
    [42, 61, 69],
    [85, 0, 81, 0, 78, 81, 0, 0],
  ],
  [
    [43, 62, 67],
    [83, 0, 79, 74, 0, 77, 78, 79],
  ],
  [
    [45, 61, 67],
    [81, 0, 76, 73, 0, 69, 0, 0],
  ],
];

function themeBar(index: number): Part[] {
  const [[root, ...upper], tune] = THEME_BARS[index % THEME_BARS.length] as (typeof THEME_BARS)[number];
  const note = (pitch: number, eighth: number, eighths: number): Note => [
    pitch,
    eighth * THEME_EIGHTH,
    eighths * THEME_EIGHTH,
  ];
  const melody = tune.flatMap((pitch, at) => (pitch ? [note(pitch, at, tune[at + 1] ? 0.9 : 1.7)] : []));
  return [
    { wave: 'triangle', volume: 0.14, notes: melody },
    { wave: 'sawtooth', volume: 0.02, notes: [1, 4, 7].flatMap((at) => upper.map((pitch) => note(pitch, at, 0.6))) },
    { wave: 'triangle', volume: 0.16, notes: [0, 7, 12, 7].map((up, beat) => note(root + up, beat * 2, 1.5)) },
    { wave: 'sine', volume: 0.2, notes: [0, 4].map((at): Note => [48, at * THEME_EIGHTH, 0.12, 24]) },
  ];
}

const THINKING_EIGHTH = 0.3;
const THINKING_BAR_SECONDS = THINKING_EIGHTH * 8;

/** Four bars in D minor that never resolve: each a bass note and the figure that circles above it. */
const THINKING_BARS: [bass: number, figure: number[]][] = [
  [50, [69, 74, 76, 77]],
  [46, [69, 74, 77, 81]],
  [43, [70, 74, 76, 79]],
  [45, [69, 73, 76, 79]],
];
const THINKING_ORDER = [0, 2, 1, 3, 0, 2, 3, 1];

/** A heartbeat and a music box, quiet enough to read a question aloud over. */
function thinkingBar(index: number): Part[] {
  const [bass, figure] = THINKING_BARS[index % THINKING_BARS.length] as (typeof THINKING_BARS)[number];
  const circling = THINKING_ORDER.map(
    (step, at): Note => [figure[step] as number, at * THINKING_EIGHTH, THINKING_EIGHTH * 1.4],
  );
  return [
    { wave: 'sine', volume: 0.045, notes: circling },
    { wave: 'triangle', volume: 0.04, notes: [bass, bass + 7].map((pitch): Note => [pitch, 0, THINKING_BAR_SECONDS]) },
    {
      wave: 'sine',
      volume: 0.1,
      notes: [0, 0.7, 4, 4.7].map((at): Note => [bass, at * THINKING_EIGHTH, 0.16, bass - 12]),
    },
  ];
}

export const MUSIC = {
  theme: { barSeconds: THEME_BAR_SECONDS, bar: themeBar },
  thinking: { barSeconds: THINKING_BAR_SECONDS, bar: thinkingBar },
} satisfies Record<string, { barSeconds: number; bar(index: number): Part[] }>;

export type MusicName = keyof typeof MUSIC;
