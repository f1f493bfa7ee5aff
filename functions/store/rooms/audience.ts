import { LRUCache } from 'lru-cache';
import pMap from 'p-map';
import { groupBy, range } from '../../../shared/core/lists.ts';
import { byStep, type Member, stepOf } from '../../../shared/room/audience/members.ts';
import { ABSENT, type Database, type Item, type Key } from '../table/database.ts';
import { STORE_FORMAT } from '../table/formats.ts';
import { digest } from '../table/secrets.ts';
import { AnswerPages, type Answers, PARTITIONS, partitionOf, type StoredAnswer } from './answer-pages.ts';
import { type RoomEntry, roomItem } from './directory.ts';

export interface StoredMember extends Member {
  tokenHash: string;
  answers: Answers;
}

/** Who a token says that its bearer is. Only the member's item can confirm it. */
export type Claim = Pick<StoredMember, 'id' | 'tokenHash'>;

/** The points for a member's filed answers, kept in their item so that a score needs no read of the pages. */
export interface Carry {
  /** The item has every answer to a question from this step on. */
  before: number;
  points: number;
  /** Names the scoring that gave those points. */
  basis: string;
}

interface MemberItem extends Item, Omit<StoredMember, 'id' | 'carried'> {
  carry?: Carry;
  /** How many times it has been filed. */
  filings?: number;
}

/**
 * A member as read for the standings: their latest answers and their carry, or their filed answers if the carry is out
 * of date.
 */
export interface Card {
  member: StoredMember;
  carry: Carry | undefined;
  /** Their carry was out of date, so their pages were read in its place. */
  isRestored: boolean;
  item: MemberItem;
}

const READS_AT_ONCE = 50;
const MEMBER_ID = /^a[\w-]{12}$/;

/** The id is a hash of the name, so a write on condition that the id is free also ensures that the name is. */
export function memberId({ salt }: RoomEntry, name: string): string {
  return `a${digest(`${salt} ${name}`, 9)}`;
}

export function isMemberId(id: string): boolean {
  return MEMBER_ID.test(id);
}

function partition({ id }: RoomEntry, index: number): string {
  return `audience#${id}#${index}`;
}

function keyOf(entry: RoomEntry, id: string): Key {
  return { pk: partition(entry, partitionOf(id)), sk: id };
}

function memberOf({ sk, name, tokenHash, since, until, answers }: MemberItem, filed?: Answers): StoredMember {
  return { id: sk, name, tokenHash, since, until, answers: { ...filed, ...answers } };
}

/**
 * Each member is an item of their own, outside the room's record. It takes their answers, and the older ones are filed
 * on pages. A page is written before its answers leave the item, so a reader who takes the item first misses none.
 */
export class Audience {
  readonly #database: Database;
  readonly #pages: AnswerPages;
  readonly #peopled = new LRUCache<string, true>({ max: 1000 });
  /** The token hashes that this process has found on their members' items. */
  readonly #confirmed = new LRUCache<string, true>({ max: 20_000 });

  constructor(database: Database) {
    this.#database = database;
    this.#pages = new AnswerPages(database);
  }

  async size(entry: RoomEntry): Promise<number> {
    return (await this.#database.get<Item & { joined: number }>(roomItem(entry, 'audience')))?.joined ?? 0;
  }

  async hasMembers(entry: RoomEntry): Promise<boolean> {
    if (!this.#peopled.has(entry.id) && (await this.size(entry)) > 0) this.#peopled.set(entry.id, true);
    return this.#peopled.has(entry.id);
  }

  /** Whether the token is that member's. It costs a process one read for each member. */
  async confirms(entry: RoomEntry, { id, tokenHash }: Claim): Promise<boolean> {
    if (this.#confirmed.get(entry.id + tokenHash)) return true;
    if ((await this.#database.get<MemberItem>(keyOf(entry, id)))?.tokenHash !== tokenHash) return false;
    this.#confirmed.set(entry.id + tokenHash, true);
    return true;
  }

  /** With every answer that they have given. */
  async find(entry: RoomEntry, id: string): Promise<StoredMember | undefined> {
    const item = isMemberId(id) ? await this.#database.get<MemberItem>(keyOf(entry, id)) : undefined;
    return item && memberOf(item, item.carry && (await this.#pages.of(entry, id)));
  }

  /** With every answer that they have given. */
  async all(entry: RoomEntry): Promise<StoredMember[]> {
    const items = await this.#items(entry);
    const filed = await this.#pages.byMember(entry);
    return items.map((item) => memberOf(item, filed.get(item.sk)));
  }

  /** Every member. For one whose carry is out of date, the answers from the step `since` on are read in its place. */
  async cards(entry: RoomEntry, since: number, isCurrent: (carry: Carry) => boolean): Promise<Card[]> {
    const cardOf = (item: MemberItem): Promise<Card> => this.#cardOf(entry, item, since, isCurrent);
    return pMap(await this.#items(entry), cardOf, { concurrency: READS_AT_ONCE });
  }

  /** The same for one member. */
  async card(
    entry: RoomEntry,
    id: string,
    since: number,
    isCurrent: (carry: Carry) => boolean,
  ): Promise<Card | undefined> {
    const item = await this.#database.get<MemberItem>(keyOf(entry, id));
    return item && this.#cardOf(entry, item, since, isCurrent);
  }

  async votes(entry: RoomEntry, question: string): Promise<{ response: string; count: number }[]> {
    const step = stepOf(question);
    const cards = await this.cards(entry, step, ({ before }) => before <= step);
    const responses = cards.flatMap(({ member }) => member.answers[question]?.response ?? []);
    return [...groupBy(responses, String)].map(([response, all]) => ({ response, count: all.length }));
  }

  /**
   * The count is raised before the member is written, and lowered if the name is taken. A crash in between can leave it
   * too high, but never lets too many in.
   */
  async join(
    entry: RoomEntry,
    { id, name, tokenHash, since }: Pick<StoredMember, 'id' | 'name' | 'tokenHash' | 'since'>,
    places: number,
  ): Promise<'joined' | 'taken' | 'full'> {
    const counted = await this.#count(entry, 1, places);
    const item = { ...keyOf(entry, id), expires: entry.expires, name, tokenHash, since, answers: {} };
    if (counted && (await this.#database.putIf<MemberItem>(item, ABSENT))) {
      this.#confirmed.set(entry.id + tokenHash, true);
      return 'joined';
    }
    if (counted) await this.#count(entry, -1);
    const holder = await this.find(entry, id);
    if (!holder) return 'full';
    return holder.tokenHash === tokenHash ? 'joined' : 'taken';
  }

  /** Takes back a join. */
  async leave(entry: RoomEntry, id: string): Promise<void> {
    await this.#database.delete(keyOf(entry, id));
    await this.#count(entry, -1);
  }

  /**
   * One conditional write checks the token and takes the member's first answer. False if either is not so.
   * `by` names the request, so that the same one sent again succeeds and changes nothing.
   */
  async answer(entry: RoomEntry, claim: Claim, question: string, answer: StoredAnswer): Promise<boolean> {
    const step = stepOf(question);
    let filings = 0;
    while (!(await this.#take(entry, claim, question, answer, filings))) {
      // After an undo, or for a very late answer, it takes the pages to tell whether this is the first.
      const item = await this.#database.get<MemberItem>(keyOf(entry, claim.id));
      if (item?.tokenHash !== claim.tokenHash || !item.filings || item.filings === filings) return false;
      const first = memberOf(item, await this.#pages.of(entry, claim.id, step)).answers[question];
      if (first) return first.by === answer.by;
      filings = item.filings;
    }
    return true;
  }

  /**
   * Moves a member's older answers to a page, and puts the carry in their item instead. If the item has changed since
   * it was read, it is left alone.
   */
  async file(entry: RoomEntry, { member, item }: Card, carry: Carry): Promise<void> {
    const { id } = member;
    const { filings = 0 } = item;
    const key = keyOf(entry, id);
    const older = byStep(item.answers, (step) => step < carry.before);
    const answers = byStep(member.answers, (step) => step >= carry.before);
    await this.#pages.add(entry, id, older);
    const isFiled = await this.#database.putIf<MemberItem>(
      { ...item, answers, carry, filings: filings + 1 },
      {
        expression: 'size(answers) = :answers AND (attribute_not_exists(filings) OR filings = :filings)',
        values: { ':answers': Object.keys(item.answers).length, ':filings': filings },
      },
    );
    // The room may have been deleted just before the page was written.
    if (!isFiled && !(await this.#database.get(key))) await this.#pages.remove(entry, id, older);
  }

  /** The members go first, so that whoever writes a page after this finds its member gone. */
  async erase(entry: RoomEntry): Promise<void> {
    await this.#database.deleteAll(await this.#items(entry));
    await this.#pages.erase(entry);
  }

  async #cardOf(
    entry: RoomEntry,
    item: MemberItem,
    since: number,
    isCurrent: (carry: Carry) => boolean,
  ): Promise<Card> {
    const { sk, carry } = item;
    if (!carry || isCurrent(carry)) return { member: memberOf(item), carry, isRestored: false, item };
    const member = memberOf(item, await this.#pages.of(entry, sk, since));
    return { member, carry: undefined, isRestored: true, item };
  }

  async #items(entry: RoomEntry): Promise<MemberItem[]> {
    const parts = range(PARTITIONS).map((index) => this.#database.query<MemberItem>(partition(entry, index)));
    return (await Promise.all(parts)).flat();
  }

  /**
   * Writes the answer, unless one may be on a page that the caller has not checked: `filings` is how many it has. It
   * also removes the item's write id. If that stayed, a delayed retry of the join or of a filing would overwrite this
   * answer.
   */
  #take(entry: RoomEntry, claim: Claim, question: string, answer: StoredAnswer, filings: number): Promise<boolean> {
    const isFirst = 'attribute_not_exists(answers.#question) OR answers.#question.#by = :by';
    const isUnfiled = 'attribute_not_exists(carry) OR carry.#before <= :step OR filings = :filings';
    return this.#database.update(keyOf(entry, claim.id), 'SET answers.#question = :answer REMOVE writeId', {
      expression: `tokenHash = :hash AND (${isFirst}) AND (${isUnfiled})`,
      names: { '#question': question, '#by': 'by', '#before': 'before' },
      values: {
        ':answer': answer,
        ':hash': claim.tokenHash,
        ':by': answer.by,
        ':step': stepOf(question),
        ':filings': filings,
      },
    });
  }

  #count(entry: RoomEntry, by: number, places = Number.MAX_SAFE_INTEGER - 1): Promise<boolean> {
    return this.#database.update(
      roomItem(entry, 'audience'),
      'SET expires = :expires, #format = if_not_exists(#format, :format) ADD joined :by',
      {
        expression: 'attribute_not_exists(joined) OR joined <= :most',
        names: { '#format': 'format' },
        values: { ':by': by, ':most': places - by, ':expires': entry.expires, ':format': STORE_FORMAT },
      },
    );
  }
}
