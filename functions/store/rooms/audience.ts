import { LRUCache } from 'lru-cache';
import pMap from 'p-map';
import { groupBy, range } from '../../../shared/core/lists.ts';
import { nameKey } from '../../../shared/core/name-key.ts';
import { byStep, type Member, stepOf } from '../../../shared/room/audience/members.ts';
import type { Amendment } from '../../../shared/room/play/outside.ts';
import { ABSENT, type Condition, type Database, type Item } from '../table/database.ts';
import { STORE_FORMAT } from '../table/formats.ts';
import { AnswerPages, type Answers, type StoredAnswer } from './answer-pages.ts';
import { type RoomEntry, roomItem } from './directory.ts';
import {
  COUNT_PREFIX,
  countItem,
  type Intake,
  intakeCountedIn,
  isMemberId,
  memberKey,
  PARTITIONS,
  partitionKey,
} from './intake.ts';
import { MemberTokens } from './member-tokens.ts';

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
  /** The version of the room whose move last changed it. */
  amended?: number;
  /** A removed member's token hash, for undo. */
  heldHash?: string;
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

function memberOf({ sk, name, pupil, tokenHash, since, until, answers }: MemberItem, filed?: Answers): StoredMember {
  return { id: sk, name, pupil, tokenHash, since, until, answers: { ...filed, ...answers } };
}

function amended(item: MemberItem, amendment: Amendment): MemberItem {
  const { until: _until, heldHash = '', ...present } = item;
  if ('tokenHash' in amendment) return { ...item, tokenHash: amendment.tokenHash };
  if ('isBack' in amendment) return { ...present, tokenHash: heldHash };
  // No token hashes to an empty string.
  return { ...item, until: amendment.until, tokenHash: '', heldHash: item.tokenHash };
}

/** The item has had no answer, filing, amendment or new token since it was read. */
function asItWasRead({ answers, tokenHash, filings = 0, amended = 0 }: MemberItem): Condition {
  const same = (field: string): string => `(attribute_not_exists(${field}) OR ${field} = :${field})`;
  return {
    expression: `size(answers) = :answers AND tokenHash = :hash AND ${same('filings')} AND ${same('amended')}`,
    values: { ':answers': Object.keys(answers).length, ':hash': tokenHash, ':filings': filings, ':amended': amended },
  };
}

/**
 * Each member is an item of their own, outside the room's record. It takes their answers, and the older ones are filed
 * on pages. A page is written before its answers leave the item, so a reader who takes the item first misses none.
 */
export class Audience {
  readonly tokens: MemberTokens;
  readonly #database: Database;
  readonly #pages: AnswerPages;
  readonly #peopled = new LRUCache<string, true>({ max: 1000 });
  /** For each room whose members have old ids, those ids by the key of their names. */
  readonly #oldIds = new LRUCache<string, Map<string, string[]>>({ max: 50 });

  constructor(database: Database) {
    this.#database = database;
    this.#pages = new AnswerPages(database);
    this.tokens = new MemberTokens(database);
  }

  async size(intake: Intake): Promise<number> {
    const count = await this.#database.get<Item & { joined: number }>(countItem(intake));
    return Math.max(0, (count?.joined ?? 0) - intake.removed);
  }

  async hasMembers(intake: Intake): Promise<boolean> {
    const key = `${intake.id} ${intake.changes}`;
    if (!this.#peopled.has(key) && (await this.size(intake)) > 0) this.#peopled.set(key, true);
    return this.#peopled.has(key);
  }

  /** The ids that an earlier release may have given to this name. It takes a process one read of every member. */
  async oldIdsFor(intake: Intake, name: string): Promise<string[]> {
    if (!intake.hasOldIds) return [];
    let ids = this.#oldIds.get(intake.id);
    if (!ids) {
      const namesakes = groupBy(await this.#items(intake), (item) => nameKey(item.name));
      ids = new Map([...namesakes].map(([key, items]) => [key, items.map(({ sk }) => sk)]));
      this.#oldIds.set(intake.id, ids);
    }
    return ids.get(nameKey(name)) ?? [];
  }

  /** With every answer that they have given. */
  async find(intake: Intake, id: string): Promise<StoredMember | undefined> {
    const item = isMemberId(id) ? await this.#database.get<MemberItem>(memberKey(intake, id)) : undefined;
    return item && memberOf(item, item.carry && (await this.#pages.of(intake, id)));
  }

  /** For a report: everyone, with every answer, but for those who were removed before they gave any. */
  async all(intake: Intake): Promise<StoredMember[]> {
    const items = await this.#items(intake);
    const filed = await this.#pages.byMember(intake);
    const members = items.map((item) => memberOf(item, filed.get(item.sk)));
    return members.filter(({ until, answers }) => until === undefined || Object.keys(answers).length > 0);
  }

  /** Every member. For one whose carry is out of date, the answers from the step `since` on are read in its place. */
  async cards(intake: Intake, since: number, isCurrent: (carry: Carry) => boolean): Promise<Card[]> {
    const cardOf = (item: MemberItem): Promise<Card> => this.#cardOf(intake, item, since, isCurrent);
    return pMap(await this.#items(intake), cardOf, { concurrency: READS_AT_ONCE });
  }

  /** The same for one member. */
  async card(
    intake: Intake,
    id: string,
    since: number,
    isCurrent: (carry: Carry) => boolean,
  ): Promise<Card | undefined> {
    const item = await this.#database.get<MemberItem>(memberKey(intake, id));
    return item && this.#cardOf(intake, item, since, isCurrent);
  }

  async votes(intake: Intake, question: string): Promise<{ response: string; count: number }[]> {
    const step = stepOf(question);
    const cards = await this.cards(intake, step, ({ before }) => before <= step);
    const present = cards.filter(({ member }) => member.until === undefined);
    const responses = present.flatMap(({ member }) => member.answers[question]?.response ?? []);
    return [...groupBy(responses, String)].map(([response, all]) => ({ response, count: all.length }));
  }

  /**
   * The count is raised before the member is written, and lowered if the name is taken. A crash in between can leave it
   * too high, but never lets too many in.
   */
  async join(
    intake: Intake,
    { id, name, pupil, tokenHash, since }: Pick<StoredMember, 'id' | 'name' | 'pupil' | 'tokenHash' | 'since'>,
    places: number,
  ): Promise<'joined' | 'taken' | 'full'> {
    const counted = await this.#count(intake, 1, places + intake.removed);
    const item = { ...memberKey(intake, id), expires: intake.expires, name, pupil, tokenHash, since, answers: {} };
    if (counted && (await this.#database.putIf<MemberItem>(item, ABSENT))) {
      this.tokens.confirm(intake, tokenHash, id);
      return 'joined';
    }
    if (counted) await this.#count(intake, -1);
    const holder = await this.find(intake, id);
    if (!holder) return 'full';
    return holder.tokenHash === tokenHash ? 'joined' : 'taken';
  }

  /**
   * Gives a member another token, removes them or restores them. Any Lambda may be the one to do this, and not all may update, so it puts the
   * whole item. Each try that fails has lost to one of the member's own answers.
   */
  async amend(intake: Intake, amendment: Amendment): Promise<void> {
    const { id, version } = amendment;
    if ('tokenHash' in amendment) await this.tokens.point(intake, amendment.tokenHash, id);
    for (;;) {
      const item = await this.#database.get<MemberItem>(memberKey(intake, id));
      if (!item || (item.amended ?? 0) >= version) return;
      if (await this.#database.putIf<MemberItem>({ ...amended(item, amendment), amended: version }, asItWasRead(item)))
        return;
    }
  }

  /** Gives a member's place to a pupil's pass. False if the member has been removed meanwhile. */
  giveToPupil(intake: Intake, { id, tokenHash }: Claim, pupil: string): Promise<boolean> {
    return this.#database.update(memberKey(intake, id), 'SET tokenHash = :hash, pupil = :pupil REMOVE writeId', {
      expression: 'attribute_exists(pk) AND attribute_not_exists(#until)',
      names: { '#until': 'until' },
      values: { ':hash': tokenHash, ':pupil': pupil },
    });
  }

  /** Takes back a join. */
  async leave(intake: Intake, id: string): Promise<void> {
    await this.#database.delete(memberKey(intake, id));
    await this.#count(intake, -1);
  }

  /**
   * One conditional write checks the token and takes the member's first answer. False if either is not so.
   * `by` names the request, so that the same one sent again succeeds and changes nothing.
   */
  async answer(intake: Intake, claim: Claim, question: string, answer: StoredAnswer): Promise<boolean> {
    const step = stepOf(question);
    let filings = 0;
    while (!(await this.#take(intake, claim, question, answer, filings))) {
      // After an undo, or for a very late answer, it takes the pages to tell whether this is the first.
      const item = await this.#database.get<MemberItem>(memberKey(intake, claim.id));
      if (item?.tokenHash !== claim.tokenHash || !item.filings || item.filings === filings) return false;
      const first = memberOf(item, await this.#pages.of(intake, claim.id, step)).answers[question];
      if (first) return first.by === answer.by;
      filings = item.filings;
    }
    return true;
  }

  /**
   * Moves a member's older answers to a page, and puts the carry in their item instead. If the item has changed since
   * it was read, it is left alone.
   */
  async file(intake: Intake, { member, item }: Card, carry: Carry): Promise<void> {
    const { id } = member;
    const { filings = 0 } = item;
    const key = memberKey(intake, id);
    const older = byStep(item.answers, (step) => step < carry.before);
    const answers = byStep(member.answers, (step) => step >= carry.before);
    await this.#pages.add(intake, id, older);
    const isFiled = await this.#database.putIf<MemberItem>(
      { ...item, answers, carry, filings: filings + 1 },
      asItWasRead(item),
    );
    // The room may have been deleted just before the page was written.
    if (!isFiled && !(await this.#database.get(key))) await this.#pages.remove(intake, id, older);
  }

  /** Every intake of the room. The members go first, so that whoever writes a page after this finds its member gone. */
  async erase(entry: RoomEntry): Promise<void> {
    for (const count of await this.#database.query(roomItem(entry, COUNT_PREFIX).pk, { prefix: COUNT_PREFIX })) {
      const intake = intakeCountedIn(entry, count);
      await this.#database.deleteAll(await this.#items(intake));
      await this.#pages.erase(intake);
    }
  }

  async #cardOf(intake: Intake, item: MemberItem, since: number, isCurrent: (carry: Carry) => boolean): Promise<Card> {
    const { sk, carry } = item;
    if (!carry || isCurrent(carry)) return { member: memberOf(item), carry, isRestored: false, item };
    const member = memberOf(item, await this.#pages.of(intake, sk, since));
    return { member, carry: undefined, isRestored: true, item };
  }

  async #items(intake: Intake): Promise<MemberItem[]> {
    const parts = range(PARTITIONS).map((index) =>
      this.#database.query<MemberItem>(partitionKey('audience', intake, index)),
    );
    return (await Promise.all(parts)).flat();
  }

  /**
   * Writes the answer, unless one may be on a page that the caller has not checked: `filings` is how many it has. It
   * also removes the item's write id. If that stayed, a delayed retry of the join or of a filing would overwrite this
   * answer.
   */
  #take(intake: Intake, claim: Claim, question: string, answer: StoredAnswer, filings: number): Promise<boolean> {
    const isFirst = 'attribute_not_exists(answers.#question) OR answers.#question.#by = :by';
    const isUnfiled = 'attribute_not_exists(carry) OR carry.#before <= :step OR filings = :filings';
    return this.#database.update(memberKey(intake, claim.id), 'SET answers.#question = :answer REMOVE writeId', {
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

  #count(intake: Intake, by: number, places = Number.MAX_SAFE_INTEGER - 1): Promise<boolean> {
    return this.#database.update(
      countItem(intake),
      'SET expires = :expires, #format = if_not_exists(#format, :format) ADD joined :by',
      {
        expression: 'attribute_not_exists(joined) OR joined <= :most',
        names: { '#format': 'format' },
        values: { ':by': by, ':most': places - by, ':expires': intake.expires, ':format': STORE_FORMAT },
      },
    );
  }
}
