import type { JSX } from 'preact';
import './tokens.css';

export type Mood =
  'baffled' | 'curious' | 'thinking' | 'sly' | 'eager' | 'alarmed' | 'stumped' | 'proud' | 'delighted' | 'asleep';

interface Face {
  /** Strokes on the machine's screen. One of no length is a round eye. */
  eyes: string;
  lines: string;
  /** What its bulb shows. */
  sign: string;
  light: string;
}

const FACES: Record<Mood, Face> = {
  baffled: {
    eyes: 'M-28 18v0M26 12v8',
    lines: 'M-40 2l22-4M14-9l24 6M-14 47q7-6 14 0t14-2',
    sign: '?',
    light: 'var(--mood-asleep)',
  },
  curious: {
    eyes: 'M-26 12v9M26 10v11',
    lines: 'M-36-4h18M16-8q10-8 21 0M-10 44q12 8 22-2',
    sign: '?',
    light: 'rgb(var(--mood-curious-rgb))',
  },
  thinking: {
    eyes: 'M-19 9v3M33 9v3',
    lines: 'M-36-4l22-4M18-7h22M-4 46l20-4',
    sign: '…',
    light: 'rgb(var(--mood-curious-rgb))',
  },
  sly: {
    eyes: 'M-28 17h5M25 17h5',
    lines: 'M-40-1l25 6M40-5L15 4M-18 42q22 14 42-6',
    sign: '…',
    light: 'var(--mood-delighted)',
  },
  alarmed: {
    eyes: 'M-26 8v10M26 8v10',
    lines: 'M-37-9q10-7 21-2M37-9q-10-7-21-2M-7 46a7 8 0 1 0 14 0a7 8 0 1 0-14 0',
    sign: '!',
    light: 'var(--mood-stumped)',
  },
  eager: { eyes: 'M-26 4v14M26 4v14', lines: 'M-16 38h32q-2 15-16 15t-16-15', sign: '!', light: 'var(--gold)' },
  stumped: {
    eyes: 'M-26 20v1M26 20v1',
    lines: 'M-39 5l20-9M39 5L19-4M-20 47q5-8 10 0t10 0 10 0 10 0',
    sign: '?',
    light: 'var(--mood-stumped)',
  },
  proud: { eyes: 'M-26 10v9', lines: 'M15 17q11-12 22 0M-24 36q26 26 50-3', sign: '!', light: 'var(--gold)' },
  delighted: {
    eyes: '',
    lines: 'M-38 18q12-20 24 0M14 18q12-20 24 0M-21 34h42q-3 20-21 20t-21-20',
    sign: '+',
    light: 'var(--mood-delighted)',
  },
  asleep: { eyes: '', lines: 'M-38 18q12 10 24 0M14 18q12 10 24 0M-6 46h12', sign: 'z', light: 'var(--mood-asleep)' },
};

/** Its teeth are the dashes of a thick stroke. */
function Cog({ x, y, size, colour }: { x: number; y: number; size: number; colour: string }): JSX.Element {
  return (
    <g transform={`translate(${x} ${y}) scale(${size})`} fill="none" stroke={colour} stroke-linecap="butt">
      <g data-part="machine-cog" style={{ '--gearing': `${Math.sign(x) * Math.round(130 / size)}deg` }}>
        <circle r="26" stroke-width="12" pathLength="20" stroke-dasharray="1" />
        <circle r="19" stroke-width="9" />
        <path d="M-16 0h32M0-16v32" stroke-width="5" />
      </g>
    </g>
  );
}

/** A machine with a screen for a face, and a bulb that shows what is on its mind. */
export function Machine({ mood }: { mood: Mood }): JSX.Element {
  const { eyes, lines, sign, light } = FACES[mood];
  return (
    <svg viewBox="-112 -112 224 224" aria-hidden="true" stroke-linecap="round" stroke-linejoin="round">
      <path d="M-18 76h36v20h-36z" fill="var(--line)" />
      <path d="M-54 110q2-18 20-18h68q18 0 20 18z" fill="var(--machine-steel)" />
      <path d="M-16 102h0m16 0h0m16 0h0" stroke="var(--stage-lit)" stroke-width="7" />
      <g data-part="machine-bob">
        <g data-part="machine-head">
          <Cog x={-58} y={-40} size={1} colour="var(--gold)" />
          <Cog x={56} y={-39} size={0.75} colour="var(--machine-trim)" />
          <path d="M0-40l-8-6 16-6-8-7" fill="none" stroke="var(--machine-steel)" stroke-width="5" />
          <circle data-part="machine-halo" cy="-80" r="30" fill={light} opacity=".25" />
          <circle cy="-80" r="22" fill={light} />
          <text y="-69" text-anchor="middle" font-size="32" font-family="Lilita One, sans-serif" fill="var(--stage)">
            {sign}
          </text>
          <rect x="-96" y="0" width="192" height="44" rx="13" fill="var(--machine-trim)" />
          <rect x="-80" y="-38" width="160" height="120" rx="34" fill="var(--machine-chin)" />
          <rect x="-80" y="-38" width="160" height="112" rx="34" fill="var(--machine-case)" />
          <rect x="-66" y="-25" width="132" height="89" rx="24" fill="var(--machine-screen)" />
          <path d="M-57 0q0-16 16-17" fill="none" stroke="var(--ink)" stroke-width="3" opacity=".25" />
          <path data-part="machine-eyes" d={eyes} stroke={light} stroke-width="17" />
          <path d={lines} fill="none" stroke={light} stroke-width="5.5" />
        </g>
      </g>
    </svg>
  );
}

export function TwentyQuestionsArt(): JSX.Element {
  return <Machine mood="curious" />;
}
