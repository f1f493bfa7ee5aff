import { groupBy, sum } from '../../shared/core/lists.ts';

function pointsFrom(question, contestant) {
  const { gain, loss, wagered } = question.stakes[contestant] ?? question.stake;
  const own = groupBy(question.results, (result) => result.contestant).get(contestant) ?? [];
  const won = own.some(({ verdict }) => verdict === 'right');
  const whole = own.map(({ verdict, share = 1, figure }) =>
    verdict === 'right'
      ? gain * share
      : (verdict === 'wrong' || wagered) && !(won && figure?.guess !== undefined)
        ? -loss
        : 0,
  );
  const share = sum(whole) / (question.sizes?.[contestant] ?? 1);
  return Math.sign(share) * Math.round(Math.abs(share));
}

/** Follows a quiz room's versions in order, and works out its scores without the engine. */
export class ScoreAudit {
  /** The adjustments and bankruptcies that stand, as of each version. */
  #extras = new Map();
  #stateAt;

  constructor(stateAt) {
    this.#stateAt = stateAt;
  }

  errorsIn(before, state): string[] {
    const extras = this.#extrasSince(before, state);
    this.#extras.set(state.version, extras);
    const filed = ([id, version]) => (this.#stateAt(version) ?? state).filed.findLast((one) => one.id === id);
    const questions = [...Object.entries(state.ledger).map(filed), ...(state.question ? [state.question] : [])];
    return state.seats.flatMap((seat) => {
      const id = seat.team ?? seat.id;
      const ids = [id, ...(seat.team ? [] : (seat.formerly ?? []))];
      const others = extras.filter(({ contestant }) => ids.includes(contestant)).map(({ amount }) => amount);
      const [score, due] = [
        sum(state.scores[id] ?? []),
        sum([...questions.flatMap((one) => ids.map((own) => pointsFrom(one, own))), ...others]),
      ];
      return score === due ? [] : `${id} has ${score} at version ${state.version}, and is due ${due}`;
    });
  }

  #extrasSince(before, { events, status }) {
    const news = events.filter(({ n }) => n > (before.events.at(-1)?.n ?? 0));
    if (status === 'lobby') return [];
    if (news.some(({ type }) => type === 'undone')) return this.#extras.get(before.undo.version) ?? [];
    const added = news.flatMap(({ type, player, amount }) => {
      const contestant = before.seats.find(({ id }) => id === player)?.team ?? player;
      return { adjusted: { contestant, amount }, bankrupted: { contestant, amount: -amount } }[type] ?? [];
    });
    return [...(this.#extras.get(before.version) ?? []), ...added];
  }
}
