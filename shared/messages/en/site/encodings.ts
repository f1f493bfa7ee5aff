import { phrases } from '../../message.ts';

/** Saying how a text file's bytes are to be read as letters. */
export default phrases({
  label: 'Encoding',
  hint: 'This file was not saved as UTF-8. If its letters look wrong, pick another encoding.',
  named:
    '{script, select, western {Western European} central {Central European} baltic {Baltic} turkish {Turkish} cyrillic {Cyrillic} greek {Greek} hebrew {Hebrew} arabic {Arabic} thai {Thai} vietnamese {Vietnamese} simplified {Chinese, simplified} traditional {Chinese, traditional} japanese {Japanese} korean {Korean} other {Unicode}} ({name})',
});
