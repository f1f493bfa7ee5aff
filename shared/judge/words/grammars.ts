/** The small words of a language. Each field is in lower case and without accents, as `fold` leaves a text. */
export interface Grammar {
  /** In groups, parted by commas. The articles of a group suit the same nouns, so one may stand for another. */
  articles?: string;
  /** An article that is written as part of its noun. */
  attachedArticle?: string;
  /** Words that lose their vowel to an apostrophe, as in "l'eau". */
  elided?: string;
  and?: string;
  or?: string;
  not?: string;
  /** A pattern for how a sentence that gives an answer begins, and one for how it ends. */
  opening?: string;
  closing?: string;
  /** The words that begin a question, and those by which it asks for a person or a place. */
  which?: string;
  person?: string;
  place?: string;
  /** What may stand before a person's name, and beside a place's. */
  titles?: string;
  labels?: string;
  /** Abbreviations, laid out as the English ones are. */
  shortForms?: string;
  /**
   * For a language with no word list: the letters whose marks may make another word, and the longest word in which they
   * are likely to. Without this, any mark may.
   */
  marks?: { letters: string; upTo?: number };
  /** Whether ö may be written as oe, and so on. */
  digraphs?: boolean;
}

const SCANDINAVIAN: Grammar = {
  articles: 'en ei, et ett',
  and: 'och og',
  or: 'eller',
  not: 'inte ikke',
  opening: 'det (?:ar|er|var)',
  which: 'vem hvem vilken hvilken',
  person: 'vem hvem',
  marks: { letters: 'åäöæø' },
  digraphs: true,
};

export const GRAMMARS: ReadonlyMap<string, Grammar> = new Map(
  Object.entries<Grammar>({
    // English names and titles have other languages' articles too: Le Havre, El Greco.
    en: {
      articles: 'the a an, le, la, les, el, los, las, il, der, die, das',
      and: 'and',
      marks: { letters: '' },
      digraphs: true,
    },
    es: {
      articles: 'el un, la una, los unos, las unas',
      and: 'y e',
      or: 'o u',
      not: 'no ni nunca sin',
      opening:
        '(?:(?:yo )?creo que |la respuesta |¿?(?:que|quien) )?(?:es|son|era|fue|hay|se llaman?)|(?:yo )?creo que|en',
      which: 'que cual quien quienes donde como',
      person: `quien quienes autor autora escritor escritora poeta pintor pintora compositor cientifico cientifica presidente
        rey reina explorador inventor filosofo`,
      place: 'donde ciudad capital pais continente isla',
      titles: 'don dona rey reina presidente emperador',
      labels: 'rio lago monte oceano mar desierto cordillera planeta imperio batalla tratado',
      shortForms: 'estados unidos : eeuu, ee uu, eua, usa, estados unidos de america',
    },
    fr: {
      articles: 'le un du, la une, l un, l une, les des',
      elided: 'l d j c m n s t qu',
      and: 'et',
      or: 'ou',
      not: 'ne n pas non ni jamais sans',
      opening:
        "(?:je (?:pense|crois) qu(?:e |'))?(?:c'? ?est|c'etait|ce sont|il y (?:en )?a|(?:il|elle) (?:est|s'appelle))|la reponse est|qui est|en|de(?= l[a'])",
      which: 'qui quel quelle quels quelles',
      person: `qui auteur autrice ecrivain poete peintre compositeur scientifique president roi reine empereur explorateur
        inventeur philosophe`,
      place: 'ville capitale pays continent ile',
      titles: 'roi reine empereur',
      labels: 'fleuve riviere lac mont mer desert planete bataille traite',
      shortForms: 'saint : st\n sainte : ste\n etats unis : usa',
    },
    pt: {
      articles: 'o um, a uma, os uns, as umas',
      and: 'e',
      or: 'ou',
      not: 'nao nem nunca sem',
      opening:
        '(?:(?:eu )?acho que |a resposta |o que |quem )?(?:e|sao|era|foi|ha|chama-se|se chama)|(?:eu )?acho que|em|n[oa]',
      which: 'que qual quais quem onde',
      person: 'quem autor autora escritor escritora poeta pintor pintora cientista presidente rei rainha navegador',
      place: 'onde cidade capital pais estado continente ilha',
      titles: 'dom dona rei rainha presidente imperador',
      labels: 'rio lago monte oceano mar deserto planeta imperio batalha tratado',
      shortForms: 'estados unidos : eua, usa, estados unidos da america',
    },
    de: {
      articles: 'der ein, die eine, das ein, den einen, dem einem, des eines',
      and: 'und',
      or: 'oder',
      not: 'nicht kein keine nie ohne',
      opening:
        '(?:ich (?:glaube|denke),? )?(?:(?:es|das|er|sie|wer|was|die antwort) (?:ist|sind|war|waren|heisst)|es gibt)|ich (?:glaube|denke),?|in|im',
      which: 'wer wen wem wo welcher welche welches wie',
      person: 'wer wen wem autor autorin dichter maler komponist physiker kanzler bundeskanzler konig kaiser erfinder',
      place: 'wo stadt hauptstadt land bundesland kontinent insel',
      titles: 'konig konigin kaiser kaiserin kanzler papst',
      labels: 'fluss ozean wuste planet',
      shortForms: 'sankt : st\n vereinigte staaten : usa, vereinigte staaten von amerika',
      marks: { letters: 'äöü' },
      digraphs: true,
    },
    it: {
      articles: 'il un, lo uno, la una, l un, i, gli, le',
      elided: 'l un d c dell all nell sull',
      and: 'e ed',
      or: 'o oppure',
      not: 'non no mai senza',
      opening: "(?:(?:penso|credo) che )?(?:e'?|sia|sono|era|ci sono|si chiama)|nel",
      which: 'chi che quale qual dove',
      person: 'chi autore scrittore poeta pittore compositore scienziato presidente re imperatore',
      place: 'dove citta capitale capoluogo paese regione isola',
      titles: 're regina papa imperatore',
      labels: 'fiume lago monte oceano mar mare deserto pianeta',
      marks: { letters: 'àèéìòù', upTo: 4 },
    },
    nl: {
      articles: 'de een, het een',
      and: 'en',
      or: 'of',
      not: 'niet geen nooit zonder',
      opening: '(?:het|dat) (?:is|was|zijn)|er zijn|ik denk',
      which: 'wie welke welk waar',
      person: 'wie schrijver schilder',
      place: 'waar stad hoofdstad land',
      marks: { letters: '' },
    },
    sv: SCANDINAVIAN,
    da: SCANDINAVIAN,
    no: SCANDINAVIAN,
    nb: SCANDINAVIAN,
    ru: {
      and: 'и',
      or: 'или',
      not: 'не нет ни без',
      opening: '(?:(?:я )?думаю,? (?:что )?)?это|(?:я )?думаю,?|в',
      which: 'кто кого кем какой какая где как',
      person: 'кто кого кем автор писатель поэт художник композитор ученый царь',
      place: 'где город столица страна',
      titles: 'царь император князь',
      labels: 'река озеро гора океан море планета город',
    },
    uk: { and: 'і й та', or: 'або чи', not: 'не ні', opening: 'це', which: 'хто', person: 'хто' },
    pl: { and: 'i', or: 'lub albo czy', not: 'nie', opening: 'to(?: jest)?', which: 'kto', person: 'kto' },
    el: {
      articles: 'ο ενασ, η μια, το ενα, οι, τα',
      and: 'και',
      not: 'δεν οχι',
      opening: 'ειναι',
      which: 'ποιοσ ποια',
      person: 'ποιοσ',
    },
    tr: {
      articles: 'bir',
      and: 've',
      or: 'veya',
      not: 'degil',
      opening: 'bence',
      closing: "'[dt](?:[ae]|[ıiuü]r)",
      which: 'kim kimdir',
      person: 'kim kimdir',
    },
    hi: { and: 'और', or: 'या', not: 'नहीं', closing: ' (?:है|हैं|था|थे)', which: 'किसने', person: 'किसने' },
    ar: { attachedArticle: 'ال', or: 'او' },
    ko: { closing: '입니다|이에요|예요' },
    zh: { opening: '(?:答案|这|這)?是', closing: '(?<=..)[市省]' },
    ja: { closing: 'です|だよ|でしょう|(?<=..)[都府県市]' },
    // Textbooks mark Latin's long vowels only as a help.
    la: { and: 'et', marks: { letters: '' } },
  }),
);
