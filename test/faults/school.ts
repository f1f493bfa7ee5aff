import { pick } from '../../shared/core/random.ts';
import { PRACTICE } from '../../shared/school/contract/codes.ts';
import { randomAnswer } from '../support/moves.ts';
import { BONES, LIFE_CYCLE, PRIMES, packOf } from '../support/packs.ts';
import { INHERITED } from './bad-values.ts';

const QUESTIONS = [
  { text: 'Typed?', answer: 'constructor', accept: ['__proto__'] },
  { text: 'With decoys?', answer: 'valueOf', decoys: ['length', 'toString'] },
  { text: 'With choices?', answer: '__proto__', choices: ['__proto__', 'prototype'] },
  { text: 'With a unit?', answer: '9.8 m/s²', tolerance: '2%' },
  BONES,
  LIFE_CYCLE,
  PRIMES,
];
const HOMEWORK = packOf(QUESTIONS.map((question, place) => ({ ...question, category: INHERITED[place] })));

export const PUPILS = ['__proto__', 'constructor', 'Asha', 'toString'];

/** A teacher with a class, homework of every kind of question and a classroom computer, for bad input to meet. */
export class School {
  /** `send` gives the JSON of a good request's reply. */
  constructor(send, random) {
    Object.assign(this, { send, random });
  }

  /** The owner teaches the class half of the time, since the owner's ids have another shape. */
  async open(ownerKey) {
    const { send, random } = this;
    this.invited = await send('POST', '/teachers', ownerKey, { name: 'constructor' });
    const key = pick(random, [ownerKey, this.invited.key]);
    const { id, pupils } = await send('POST', '/classes', key, { name: '__proto__', pupils: PUPILS });
    const set = { pack: HOMEWORK, offerDecoys: random() < 0.5 };
    const homework = (await send('POST', `/classes/${id}/assignments`, key, set)).id;
    const computer = await send('POST', '/pairings');
    await send('PUT', `/pairings/${computer.code}`, key);
    const { pass } = pick(random, pupils);
    return Object.assign(this, { key, id, pupils, pass, homework, computer, exercise: homework, columns: [homework] });
  }

  /** Learns the columns that games and accepted input have made. */
  async look() {
    const { columns } = await this.send('GET', `/classes/${this.id}/gradebook`, this.key);
    this.columns = columns?.map(({ id }) => id) ?? this.columns;
  }

  /** Has the pupil do this homework, or else their practice. Gives the question that is due, if there is one. */
  async turnTo(exercise = PRACTICE) {
    this.exercise = exercise;
    this.question = (await this.send('GET', `/assignments/${exercise}/next`, this.pass)).question;
    return this.question;
  }

  /** A legal answer to the question that was due, if bad input has not answered it. */
  answer() {
    const body = { question: this.question.id, ...randomAnswer(this.question, this.random) };
    return this.send('POST', `/assignments/${this.exercise}/answer`, this.pass, body);
  }

  get tokens() {
    return {
      keyholder: this.key,
      teacher: pick(this.random, [this.key, this.key, this.computer.key]),
      pupil: this.pass,
    };
  }

  /** The live values of a path's parameters, by the word before each. */
  get parameters() {
    return {
      teachers: [this.invited.id],
      pairings: [this.computer.code],
      classes: [this.id],
      pupils: this.pupils.map(({ id }) => id),
      columns: this.columns,
      assignments: [this.exercise],
    };
  }

  /** The live values of the fields of this route's body. */
  fieldsOf(name) {
    const { pupils, columns } = this.parameters;
    const own = {
      answerQuestion: { question: [this.question?.id ?? 'q1'], choices: [['A', 'B'], [...'DCBA'], ['A', 'A']] },
      replacePasses: { pupils: [pupils, pupils.slice(1)] },
      ruleOnHomework: { question: [0, 4, 5, 6], response: ['constructor', '206'] },
    };
    return { class: [this.id], missed: columns, pupil: pupils, teacher: [this.invited.id], ...own[name] };
  }
}
