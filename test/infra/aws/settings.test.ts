import { expect, it } from 'vitest';
import { checkSettings, readSettings, SettingsError } from '../../../infra/aws/settings.ts';

const certificate = 'arn:aws:acm:eu-west-2:123456789012:certificate/abc-123';

it('reads every setting from the environment', () => {
  const environment = {
    PRIMETIME_ROOMS: 'owner',
    PRIMETIME_EMAIL: ' me@example.org ',
    PRIMETIME_BUDGET: '7.50',
    PRIMETIME_SIZE: 'event',
    PRIMETIME_MEMORY: '1024',
    PRIMETIME_DOMAIN: 'Quiz.Example.org',
    PRIMETIME_CERTIFICATE: certificate,
    PRIMETIME_CLOUDFRONT: 'off',
  };
  expect(readSettings({}, environment)).toEqual({
    rooms: 'owner',
    email: 'me@example.org',
    budget: 7.5,
    size: 'event',
    memory: 1024,
    domain: 'quiz.example.org',
    certificate,
    cloudfront: false,
  });
});

it('prefers the context, in which an empty value unsets a setting', () => {
  const environment = { PRIMETIME_CLOUDFRONT: 'on', PRIMETIME_SIZE: 'event' };
  expect(readSettings({ cloudfront: false, size: '' }, environment)).toEqual({ cloudfront: false });
});

it.each([
  [{ rooms: 'onwer' }, 'rooms (PRIMETIME_ROOMS) must be "anyone" or "owner", not "onwer"'],
  [{ size: 'big' }, '"school" or "event"'],
  [{ memory: 256 }, 'from 512 to 10240'],
  [{ memory: 10_241 }, 'from 512 to 10240'],
  [{ memory: '1024.5' }, 'a whole number'],
  [{ memory: '1GB' }, 'not "1GB"'],
  [{ cloudfront: 'maybe' }, '"on" or "off"'],
  [{ email: 'a@example.org,b@example.org' }, 'one e-mail address'],
  [{ budget: '$5' }, 'a number of US dollars'],
  [{ budget: 0 }, 'above 0'],
  [{ budget: 5 }, 'also needs email'],
  [{ domain: 'https://quiz.example.org' }, 'no https://'],
  [{ domain: 'quiz.example.org' }, 'also needs certificate'],
  [{ certificate: 'abc-123' }, 'the ARN of an ACM certificate'],
  [{ certificate }, 'also needs domain'],
  [{ domain: 'quiz.example.org', certificate }, 'CloudFront needs one in us-east-1'],
])('refuses %j with advice', (context, advice) => {
  expect(() => readSettings(context, {})).toThrow(SettingsError);
  expect(() => readSettings(context, {})).toThrow(advice);
});

it('lets through a value that only CloudFormation will know', () => {
  const settings = { domain: 'quiz.example.org', certificate: 'later' };
  expect(() => checkSettings(settings, 'eu-west-2', (value) => value === 'later')).not.toThrow();
});
