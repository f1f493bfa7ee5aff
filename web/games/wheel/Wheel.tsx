import type { Signal } from '@preact/signals';
import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Sector, WheelView } from '../../../shared/games/wheel/contract.ts';
import words from '../../../shared/messages/en/site/games/wheel/screens.ts';
import { prefersStillness } from '../../parts/page/motion.ts';
import { serverNow } from '../../room/time/clock.ts';
import { play } from '../../sound/sound.ts';
import { flapperAt, pointAt, restAngle, sectorAt, spinAngle, wedgePath } from './geometry.ts';
import { labelLines, sectorLabel, widthInEms } from './labels.ts';
import type { Scene } from './scene.ts';
import * as css from './Wheel.module.css';
import './tokens.css';

/** A wider board uses the categories' colours again. */
const COLOURS = 6;
const VIEW_BOX = '-220 -220 440 440';
const RADIUS = 192;
const DISC = `M${RADIUS} 0A${RADIUS} ${RADIUS} 0 1 1 ${RADIUS} -0.01Z`;
const BULBS = Array.from({ length: 18 }, (_, index) => pointAt(206, index * 20));
const ONE_LINE = { centre: 112, length: 112, largest: 23 };
/** A label of two lines sits further from the hub, where the sector is wide enough for it. */
const TWO_LINES = { centre: 121, length: 100, largest: 19 };

const FLAPPER_BEND = -28;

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
      data-category={sector.category === undefined ? undefined : sector.category % COLOURS}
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

interface MovingParts {
  disc: RefObject<SVGSVGElement | null>;
  flapper: RefObject<SVGSVGElement | null>;
}

/**
 * Turns the disc to `sector`, arriving at `stopsAt` by the server's clock, or at once without it.
 * Frames go straight to the two elements, and `passing` is told which sector is under the flapper.
 */
function useRotation(
  sector: number | null,
  stopsAt: number | undefined,
  span: number,
  passing: Signal<number | null>,
): MovingParts {
  const disc = useRef<SVGSVGElement>(null);
  const flapper = useRef<SVGSVGElement>(null);
  const angle = useRef(restAngle(null, span));

  useLayoutEffect(() => {
    function draw(degrees: number, bend: number): void {
      angle.current = degrees;
      disc.current?.style.setProperty('transform', `rotate(${degrees}deg)`);
      flapper.current?.style.setProperty('transform', `rotate(${bend * FLAPPER_BEND}deg)`);
    }

    const from = angle.current;
    const to = restAngle(sector, span);
    if (stopsAt === undefined) return draw(to, 0);
    if (prefersStillness()) return draw(from, 0);

    const start = serverNow();
    const duration = Math.max(1, stopsAt - start);
    let frame = requestAnimationFrame(function turn(): void {
      const progress = Math.min(1, Math.max(0, (serverNow() - start) / duration));
      const degrees = spinAngle(from, to, progress);
      const { pegs, bend } = flapperAt(degrees, span);
      if (pegs !== flapperAt(angle.current, span).pegs) play('tick');
      draw(degrees, bend);
      passing.value = sectorAt(degrees, span);
      if (progress < 1) frame = requestAnimationFrame(turn);
    });
    return () => cancelAnimationFrame(frame);
  }, [sector, stopsAt, span, passing]);

  return { disc, flapper };
}
