import { at } from '../../core/lists.ts';
import type { RoomState, Seat } from './state.ts';

/** A seat's own id, and those of the seats that were merged into it. */
export function idsOf({ id, formerly = [] }: Seat): string[] {
  return [id, ...formerly];
}

export function isSeatId(id: string): boolean {
  return /^p\d+$/.test(id);
}

/** Ids are a letter and a number that rises in seating order. */
export function numberOf(id: string): number {
  return Number(id.slice(1));
}

function following(ids: string[], id: string): string[] {
  const isLater = (other: string): boolean => numberOf(other) > numberOf(id);
  return [...ids.filter(isLater), ...ids.filter((other) => !isLater(other))];
}

/** Maps a room's seats to contestants. `Table` describes the part of this that games use. */
export class Roster {
  readonly room: RoomState;

  constructor(room: RoomState) {
    this.room = room;
  }

  seat(id: string): Seat | undefined {
    return this.room.seats.find((seat) => seat.id === id);
  }

  /** The seat that has this id, or has taken that seat's place. */
  holderOf(id: string): Seat | undefined {
    return this.room.seats.find((seat) => seat.id === id || seat.formerly?.includes(id));
  }

  /** As `holderOf`, but a seat that has been removed during this game counts too, since its marks are kept. */
  answererOf(id: string): Seat | undefined {
    const { seats, removedSeats } = this.room;
    const all = [...seats, ...removedSeats.map(({ seat }) => seat)];
    return all.find((seat) => seat.id === id || seat.formerly?.includes(id));
  }

  isBot(seat: string): boolean {
    return this.seat(seat)?.bot !== undefined;
  }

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

  speakerOf(contestant: string): string | undefined {
    const members = this.membersOf(contestant);
    const speaker = this.room.speakers[contestant] ?? 'p0';
    return members.includes(speaker) ? speaker : following(members, speaker)[0];
  }

  changeSpeaker(contestant: string, seat?: string): void {
    const speaker = this.speakerOf(contestant);
    if (!speaker || speaker === contestant) return;
    this.room.speakers[contestant] = seat ?? at(following(this.membersOf(contestant), speaker), 0);
  }

  following(contestant: string): string[] {
    return following(this.contestants, contestant);
  }

  after(contestant: string): string {
    return at(this.following(contestant), 0);
  }

  orNext(contestant: string): string {
    return this.speakerOf(contestant) ? contestant : this.after(contestant);
  }

  bySeat<Fact>(factOf: (contestant: string) => Fact): Record<string, Fact> {
    return Object.fromEntries(this.room.seats.map(({ id }) => [id, factOf(this.contestantOf(id))]));
  }
}
