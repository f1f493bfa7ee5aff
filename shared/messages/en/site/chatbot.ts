import { phrases } from '../../message.ts';

/** Asking a chatbot for questions. The labels in the prompt's examples must be ones that the document reader knows. */
export default phrases({
  ask: 'No questions yet? Ask a chatbot',
  topic: 'Topic',
  topicExample: 'Volcanoes',
  age: 'Players’ age',
  ageExample: '11 to 12',
  game: 'Game',
  prompt: '1. Give this prompt to any chatbot',
  copy: 'Copy the prompt',
  copied: 'Copied.',
  copyByHand: 'It is selected. Copy it yourself.',
  reply: '2. Paste its reply here',
  check: 'Chatbots make mistakes, so check every answer before you play. Primetime sends nothing to a chatbot.',
  isPrompt: 'That is the prompt. Give it to a chatbot, and paste the reply here.',

  // The prompt, in its order.
  task: 'Write {count} quiz questions on this topic: {topic}',
  anyTopic: 'general knowledge',
  forAge: 'The age of the players: {age}',
  shape:
    'Make {categories} categories with short names, and {each} questions in each, from difficulty 1 (easy) to {each} (hard).',
  final: 'After those, add one last hard question for the final round, in a category of its own.',
  choices:
    'Give each question four short choices. Exactly one is right, and the others are believable. Vary the right letter, and never use "all of the above".',
  typed:
    'Players type their answers, so each question has one unambiguous answer, of three words at most. Give no choices. List other ways to say it after "Also accept", or leave that line out.',
  facts: 'Use only facts that you are sure of. No question may repeat another, or give away an answer.',
  language: 'Write in the language of the topic, but keep the labels in English. Use this layout:',
  choicesExample:
    '## Planets\n1. Which planet is closest to the Sun?\nA) Venus\nB) Mercury\nC) Mars\nD) Earth\nAnswer: B\nDifficulty: 1\nExplanation: Mercury orbits at about 58 million km.',
  typedExample:
    '## Planets\n1. What is the name of our galaxy?\nAnswer: Milky Way\nAlso accept: Milky Way Galaxy; Via Lactea\nDifficulty: 1\nExplanation: It is named after the pale band that it makes in the night sky.',
  // Outside a code block, a chatbot's page may run the lines together.
  closing: 'Reply with the questions only, in exactly that layout, in one code block, with nothing before or after it.',
});
