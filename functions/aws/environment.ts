import type { Settings } from '../runtime/runtime.ts';

/** What the stack tells every Lambda. The CDK app fills in this same type. */
export type LambdaEnvironment = {
  TABLE_NAME: string;
  MEDIA_BUCKET: string;
  OWNER_KEY_HASH: string;
  ROOMS: Settings['rooms'];
  /** Where clients connect. */
  SOCKET_URL: string;
  /** Where messages to those clients are posted. */
  CONNECTIONS_URL: string;
  /** The name of the Lambda that pushes to audiences. Only the Lambdas that hand it that work are told. */
  AUDIENCE_PUSHER?: string;
};

/** What the stack tells the site's Lambda. */
export type SiteEnvironment = {
  SITE_BUCKET: string;
  MEDIA_BUCKET: string;
  /** The security headers, as JSON. */
  SITE_HEADERS: string;
};

/** For the SDK's clients. Without time limits, one dead connection would use up the Lambda's whole time. */
export const requestHandler = { connectionTimeout: 2000, requestTimeout: 4000, throwOnRequestTimeout: true };

export function readEnvironment(variables: NodeJS.ProcessEnv): LambdaEnvironment {
  const read = (name: keyof LambdaEnvironment): string => {
    const value = variables[name];
    if (!value) throw new Error(`The environment variable ${name} is not set.`);
    return value;
  };
  return {
    TABLE_NAME: read('TABLE_NAME'),
    MEDIA_BUCKET: read('MEDIA_BUCKET'),
    OWNER_KEY_HASH: read('OWNER_KEY_HASH'),
    // A misspelt value must not open the rooms to everyone.
    ROOMS: read('ROOMS') === 'anyone' ? 'anyone' : 'owner',
    SOCKET_URL: read('SOCKET_URL'),
    CONNECTIONS_URL: read('CONNECTIONS_URL'),
    ...(variables.AUDIENCE_PUSHER && { AUDIENCE_PUSHER: variables.AUDIENCE_PUSHER }),
  };
}
