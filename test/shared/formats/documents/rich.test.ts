import { describe, expect, it } from 'vitest';
import { ANIMALS, docx, listed, paragraph, picture, read, run, TYPED, table } from './support.ts';

const each = (write) =>
  ANIMALS.map(({ text, answer, choices }, at) =>
    write(text, (choice) => choices.map((one, place) => choice(one, one === answer, 'abc'[place])).join(''), at + 1),
  ).join('');

describe('a Word document', () => {
  it.each([
    ['bold', '<w:b/>'],
    ['highlighted', '<w:highlight w:val="green"/>'],
    ['underlined', '<w:u w:val="single"/>'],
    ['red', '<w:color w:val="FF0000"/>'],
    ['shaded', '<w:shd w:val="clear" w:color="auto" w:fill="FFFF00"/>'],
  ])('has its right choices %s', async (_name, looks) => {
    const choice = (one, isRight) => listed(run(one, isRight ? looks : '<w:color w:val="222222"/>'), 1, 1);
    const body = each((text, choices) => listed(text, 1) + choices(choice));
    expect((await read(docx(body))).questions).toEqual(ANIMALS);
  });

  it('may letter its choices in lists of their own, and number its key', async () => {
    const body = each((text, choices) => listed(text, 1) + choices((one) => listed(one, 2)) + paragraph(''));
    const heading = paragraph('Farm', '<w:pStyle w:val="Heading1"/>');
    const { questions } = await read(docx([heading, body, paragraph('Answers'), listed('B', 1), listed('C', 1)]));
    expect(questions).toEqual(ANIMALS.map((question) => ({ ...question, category: 'Farm' })));
  });

  it('may lay out its choices and its key in tables, or be a table', async () => {
    const body = ANIMALS.map(({ text, choices: [a, b, c] }, at) => [
      paragraph(`${at + 1}. ${text}`),
      table([`A. ${a}`, `B. ${b}`], [`C. ${c}`, '']),
    ]);
    for (const key of [table(['No.', 'Answer'], ['1', 'B'], ['2', 'C']), table(['1', '2'], ['B', 'C'])]) {
      expect((await read(docx([body, paragraph('Answer key'), key]))).questions).toEqual(ANIMALS);
    }
    const rows = TYPED.map(({ text, answer }) => [text, answer]);
    expect((await read(docx([paragraph('Farm'), table(['Question', 'Answer'], ...rows)]))).questions).toEqual(TYPED);
  });

  it('may have its key in columns, and a blank that is filled in for the teacher', async () => {
    const body = ['One?', 'Two?', 'Three?'].map((text) => [
      listed(text, 1),
      ...['x', 'y', 'z'].map((one) => listed(one, 1, 1)),
    ]);
    const { questions } = await read(docx([body, paragraph('Answer key'), table(['1. B', '3. A'], ['2. C', ''])]));
    expect(questions.map(({ answer }) => answer)).toEqual(['y', 'z', 'x']);
    const lines = ['__B__ 1. One? [1 mark]', 'a. x', 'b. y', '__F__ 2. Ice is hot.', '__________', 'END OF TEST'];
    expect((await read(docx(lines.map((line) => paragraph(line))))).questions).toEqual([
      { text: 'One?', answer: 'y', choices: ['x', 'y'] },
      { text: 'Ice is hot.', answer: 'False', choices: ['True', 'False'] },
    ]);
  });

  it('is asked about if its columns are to be matched', async () => {
    const rows = table(['Word', 'Definition'], ['Herbivore', 'Eats only meat'], ['Carnivore', 'Eats only plants']);
    await expect(read(docx([paragraph('Match each word.'), rows]))).rejects.toThrow(/to be matched/);
  });

  it('keeps an underlined blank and a question’s table of data, but not a correction', async () => {
    const blank = paragraph(run('1. The ') + run('     ', '<w:u w:val="single"/>') + run(' is largest.'));
    const answer = paragraph(run('Answer: ') + run('Mars ', '<w:strike/>') + run('Venus'));
    const data = table(['Planet', 'Width'], ['Venus', '12104 km'], ['Mars', '6779 km'], ['Mercury', '4879 km']);
    const { questions } = await read(docx([blank, data, answer]));
    expect(questions).toEqual([
      { text: expect.stringMatching(/^The _____ is largest.\nPlanet Width\nVenus 12104/), answer: 'Venus' },
    ]);
  });

  it('may be a list of terms', async () => {
    const terms = ['Delta – land at a river’s mouth', 'Oasis – a wet place in a desert'].map((term) => paragraph(term));
    expect((await read(docx(terms))).questions.map(({ answer }) => answer)).toEqual(['Delta', 'Oasis']);
  });

  it('keeps powers and simple equations, and skips a question whose equation it cannot write', async () => {
    const maths = (inside) => `<m:oMath>${inside}</m:oMath>`;
    const stems = [
      run('Q: 10') + run('3', '<w:vertAlign w:val="superscript"/>'),
      run('Q: Solve ') + maths('<m:r><m:t>x+1=2</m:t></m:r>'),
      run('Q: Add ') + maths('<m:nary><m:e><m:r><m:t>n</m:t></m:r></m:e></m:nary>'),
      run('Q: Halve ') +
        maths('<m:f><m:num><m:r><m:t>1</m:t></m:r></m:num><m:den><m:r><m:t>2</m:t></m:r></m:den></m:f>'),
    ];
    const { questions, warnings } = await read(docx(stems.map((stem) => [paragraph(stem), paragraph('Answer: 1')])));
    expect(questions.map(({ text }) => text)).toEqual(['10³', 'Solve x+1=2', 'Halve \\(\\frac{1}{2}\\)']);
    expect(warnings).toEqual([expect.stringMatching(/"Add …" has an equation/)]);
  });

  describe('with pictures', () => {
    const asked = (name) => [paragraph(`Q: Who is ${name}?`), paragraph(picture(name)), paragraph('Answer: Dog')];
    const media = { 'Dog.png': 'dog', 'old.emf': 'old' };
    const file = docx([paragraph('Q: No answer?'), asked('Dog.png'), asked('old.emf'), asked('Dog.png')], media);

    it('hands each back once, with the places of its questions', async () => {
      const { pictures, warnings } = await read(file, { withPictures: true });
      expect(pictures).toEqual([{ questions: [0, 2], type: 'image/png', alt: 'An animal', data: btoa('dog') }]);
      expect(warnings).toContainEqual(expect.stringMatching(/"Who is old.emf\?" was left out/));
    });

    it('tells a visitor why they are left out', async () => {
      const { pictures, warnings } = await read(file);
      expect(pictures).toBeUndefined();
      expect(warnings).toContainEqual(expect.stringMatching(/a teacher who is signed in/));
    });
  });

  it('is refused if it is broken or too long', async () => {
    await expect(read(docx('<w:p><w:r'))).rejects.toMatchObject({ code: 'invalid_file' });
    await expect(read(docx('<w:p/>'.repeat(200_000)))).rejects.toMatchObject({ code: 'too_large' });
  });
});

describe('a paste', () => {
  it('from Word has its markers as text', async () => {
    const item = (marker, text) =>
      `<p class=MsoListParagraph style='mso-list:l0 level1'><!--[if !supportLists]--><span>${marker}<span>&nbsp;&nbsp;&nbsp;\n</span></span><!--[endif]-->${text}<o:p></o:p></p>\n`;
    const choice = (one, isRight, letter) =>
      item(`${letter}.`, isRight ? `<span style='background:\nyellow'>${one}</span>` : one);
    const body = each((text, choices, number) => item(`${number}.`, text) + choices(choice));
    const page = `<html><head><style>p {margin:0}</style></head><body><!--StartFragment-->${body}</body></html>`;
    expect((await read(page)).questions).toEqual(ANIMALS);
  });

  it('from Google Docs has its looks as styles', async () => {
    const item = (kind, text, weight) =>
      `<li style="list-style-type:${kind}"><p><span style="color:#000000;background-color:transparent;font-weight:${weight}">${text}</span></p></li>`;
    const choice = (one, isRight) => item('lower-alpha', one, isRight ? 700 : 400);
    const body = each((text, choices) => `${item('decimal', text, 400)}<ol>${choices(choice)}</ol>`);
    const page = `<meta charset="utf-8"><b style="font-weight:normal;"><ol>${body}</ol></b>`;
    expect((await read(page)).questions).toEqual(ANIMALS);
  });

  it('from a page keeps its maths and its linked pictures, but none of its scripts', async () => {
    const maths =
      '<math><mi>x</mi><annotation encoding="application/x-tex">x^2</annotation></math><span aria-hidden="true">x2</span>';
    const page = `<ol><li>What is ${maths}?<img src="https://example.org/a.png"><script>x()</script><br>Answer: 4</li></ol>`;
    expect((await read(page)).questions).toEqual([
      { text: 'What is \\(x^2\\)?', answer: '4', media: { kind: 'image', url: 'https://example.org/a.png' } },
    ]);
  });

  it('keeps its powers, and skips a question whose maths it cannot write', async () => {
    const answers = [
      '2<span style="vertical-align:super">5</span>',
      '10<sup><span>3</span></sup>',
      '<math><mi>x</mi></math>',
    ];
    const { questions, warnings } = await read(
      answers.map((answer, at) => `<p>Q: Sum ${at}?</p><p>A: ${answer}</p>`).join(''),
    );
    expect(questions.map(({ answer }) => answer)).toEqual(['2⁵', '10³']);
    expect(warnings).toEqual([expect.stringMatching(/has an equation/)]);
  });

  it('goes by the author’s usual mark where a choice has another', async () => {
    const choice = (one, isRight) => `<li>${isRight ? `<b>${one}</b>` : one === 'Cat' ? '<mark>Cat</mark>' : one}</li>`;
    expect((await read(each((text, choices) => `<p>${text}</p><ul>${choices(choice)}</ul>`))).questions).toEqual(
      ANIMALS,
    );
  });

  it('keeps the lines that a page’s style keeps', async () => {
    const items = TYPED.map(({ text, answer }) => `<li style="white-space: pre-wrap">${text}\nAnswer: ${answer}</li>`);
    expect((await read(`<ol>${items.join('')}</ol>`)).questions).toEqual(TYPED);
  });

  it('of a page with no quiz is refused', async () => {
    const page = '<!DOCTYPE html><title>Home</title><p>Open 9/5, daily.</p>\n<p>Call us.</p>';
    await expect(read(page)).rejects.toMatchObject({ code: 'invalid_file' });
  });
});
