import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Sector, WheelView } from '../../../shared/games/wheel/view-schema.ts';
import words from '../../../shared/messages/en/site/games/wheel/screens.ts';
import { pointAt, wedgePath } from './geometry.ts';
import { labelLines, sectorLabel, widthInEms } from './labels.ts';
import type { Scene } from './scene.ts';
import { useRotation } from './use-rotation.ts';
import * as css from './Wheel.module.css';
import './tokens.css';

const VIEW_BOX = '-220 -220 440 440';
const RADIUS = 192;
const DISC = `M${RADIUS} 0A${RADIUS} ${RADIUS} 0 1 1 ${RADIUS} -0.01Z`;
const BULBS = Array.from({ length: 18 }, (_, index) => pointAt(206, index * 20));
const ONE_LINE = { centre: 112, length: 112, largest: 23 };
/** A label of two lines sits further from the hub, where the sector is wide enough for it. */
const TWO_LINES = { centre: 121, length: 100, largest: 19 };

export interface WheelProps {
  game: WheelView;
  scene: Scene;
  /** The sector under the flapper while the wheel turns. */
  passing: Signal<number | null>;
}

/** The wheel is a stack of separate SVGs, so that a turning disc or a blinking bulb repaints nothing else. */
export function Wheel({ game, scene, passing }: WheelProps): JSX.Element {
  const span = 360 / game.wheel.length;
  const { disc, flapper } = useRotation(scene.landed, scene.spin?.stopsAt, span, passing);
  const lit = scene.spin ? null : scene.landed;
  const sector = lit === null ? undefined : game.wheel[lit];
  const label = sector
    ? words.stopped({ kind: sector.kind.replace('-', '_'), category: sectorLabel(sector, game.board) })
    : words.wheel();
  return (
    <div class={css.wheel} data-part="wheel" role="img" aria-label={label}>
      <svg viewBox={VIEW_BOX} aria-hidden="true">
        <circle class={css.rim} r="217" />
      </svg>
      {[0, 10].map((offset) => (
        <svg key={offset} class={css.bulbs} viewBox={VIEW_BOX} aria-hidden="true">
          {BULBS.map(({ x, y }, index) => (
            <circle key={index} cx={x} cy={y} r="5" transform={`rotate(${offset})`} />
          ))}
        </svg>
      ))}
      <svg ref={disc} class={css.disc} data-part="wheel-disc" viewBox={VIEW_BOX} aria-hidden="true">
        {game.wheel.map((each, index) => (
          <Wedge key={index} sector={each} index={index} span={span} board={game.board} />
        ))}
        {lit !== null && (
          <g transform={`rotate(${lit * span})`}>
            <path class={css.shade} d={`${DISC}${wedgePath(RADIUS, span)}`} />
            <path class={css.lit} d={wedgePath(RADIUS, span)} />
          </g>
        )}
        {game.wheel.map((_, index) => (
          <circle key={index} class={css.peg} cx={RADIUS - 6} r="6" transform={`rotate(${(index + 0.5) * span})`} />
        ))}
      </svg>
      <svg viewBox={VIEW_BOX} aria-hidden="true">
        <radialGradient id="wheel-sheen" cx="0.38" cy="0.3" r="0.75">
          <stop stop-color="var(--ink)" stop-opacity="0.2" />
          <stop offset="0.6" stop-color="var(--ink)" stop-opacity="0" />
          <stop offset="1" stop-color="var(--wheel-shade)" stop-opacity="0.3" />
        </radialGradient>
        <circle class={css.edge} r={RADIUS + 1} fill="url(#wheel-sheen)" />
        <circle class={css.hub} r="38" />
        <path class={css.star} d="M0-27L7-7L27 0L7 7L0 27L-7 7L-27 0L-7-7Z" />
      </svg>
      <svg ref={flapper} class={css.flapper} data-part="wheel-flapper" viewBox="-44 -20 64 40" aria-hidden="true">
        <path d="M-40 0L-5-14A15 15 0 1 1-5 14Z" />
        <circle r="5" />
      </svg>
    </div>
  );
}

interface WedgeProps {
  sector: Sector;
  index: number;
  span: number;
  board: WheelView['board'];
}

function Wedge({ sector, index, span, board }: WedgeProps): JSX.Element {
  const lines = labelLines(sectorLabel(sector, board));
  const room = lines.length === 1 ? ONE_LINE : TWO_LINES;
  const size = Math.min(room.largest, room.length / widthInEms(lines));
  const cards = sector.category === undefined ? [] : (board[sector.category]?.cards ?? []);
  return (
    <g
      class={css.sector}
      transform={`rotate(${index * span})`}
      data-index={index}
      data-kind={sector.kind}
      data-category={sector.category}
    >
      <path d={wedgePath(RADIUS, span)} />
      {lines.map((line, row) => (
        <text key={row} x={room.centre} y={(row - (lines.length - 1) / 2) * size} font-size={size}>
          {line}
        </text>
      ))}
      {/* One pip for each question, for screens that have no room for the board. */}
      {cards.map(({ used }, card) => (
        <circle
          key={card}
          data-part="wheel-pip"
          cx={RADIUS - 13}
          r="3"
          transform={`rotate(${(card - (cards.length - 1) / 2) * 3.4})`}
          opacity={used ? 0.2 : 1}
        />
      ))}
    </g>
  );
}
