import { at } from '../../core/lists.ts';
import type { RoomState, Seat } from './state.ts';

/** Ids are a letter and a number that rises in seating order. */
function following(ids: string[], id: string): string[] {
  const isLater = (other: string): boolean => Number(other.slice(1)) > Number(id.slice(1));
  return [...ids.filter(isLater), ...ids.filter((other) => !isLater(other))];
}

/** Games deal in contestants. A contestant is a seat, or a team of them. */
export class Roster {
  readonly room: RoomState;

  constructor(room: RoomState) {
    this.room = room;
  }

  seat(id: string): Seat | undefined {
    return this.room.seats.find((seat) => seat.id === id);
  }

  /** Those who take turns and have scores, in order. An empty team is not one. */
  get contestants(): string[] {
    const { teams, seats } = this.room;
    const all = teams.length > 0 ? teams.filter(({ id }) => seats.some(({ team }) => team === id)) : seats;
    return all.map(({ id }) => id);
  }

  contestantOf(seat: string): string {
    return this.room.teams.length > 0 ? (this.seat(seat)?.team ?? seat) : seat;
  }

  membersOf(contestant: string): string[] {
    return this.room.seats.filter(({ id, team }) => (team ?? id) === contestant).map(({ id }) => id);
  }

  /** The seat that speaks for a contestant now, if the contestant is still here. */
  speakerOf(contestant: string): string | undefined {
    const members = this.membersOf(contestant);
    const speaker = this.room.speakers[contestant] ?? 'p0';
    return members.includes(speaker) ? speaker : following(members, speaker)[0];
  }

  /** The team's next member speaks for it from now. */
  changeSpeaker(contestant: string): void {
    const speaker = this.speakerOf(contestant);
    if (!speaker || speaker === contestant) return;
    this.room.speakers[contestant] = at(following(this.membersOf(contestant), speaker), 0);
  }

  /** Everybody in turn order, from the one after `contestant`, who need not still be here. */
  following(contestant: string): string[] {
    return following(this.contestants, contestant);
  }

  after(contestant: string): string {
    return at(this.following(contestant), 0);
  }

  /** The contestant, or the next one if they have left. */
  orNext(contestant: string): string {
    return this.speakerOf(contestant) ? contestant : this.after(contestant);
  }

  /** A fact about each contestant, under the id of every seat that plays for them. */
  bySeat<Fact>(factOf: (contestant: string) => Fact): Record<string, Fact> {
    return Object.fromEntries(this.room.seats.map(({ id }) => [id, factOf(this.contestantOf(id))]));
  }
}
