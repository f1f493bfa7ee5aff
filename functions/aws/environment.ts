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
  /** The Lambda that pushes to audiences, for those that hand that work to it. */
  AUDIENCE_PUSHER?: string;
};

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
