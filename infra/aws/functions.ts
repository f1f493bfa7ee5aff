import { Duration } from 'aws-cdk-lib';
import { Grant } from 'aws-cdk-lib/aws-iam';
import type { Function as Lambda } from 'aws-cdk-lib/aws-lambda';
import { Construct } from 'constructs';
import type { LambdaEnvironment } from '../../functions/aws/environment.ts';
import type { Settings } from '../../functions/runtime/runtime.ts';
import { ROUTES } from '../../shared/api/routes/table.ts';
import { LAMBDAS, type LambdaName } from '../../shared/core/action.ts';
import { bundledLambda } from './lambda.ts';
import type { LiveSocket } from './live-socket.ts';
import type { Media } from './media.ts';
import type { Store } from './store.ts';

/** These Lambdas store and erase whole packs, rooms and classes, so they may work in batches. */
const BATCH_WRITERS: LambdaName[] = ['rooms', 'library', 'school'];
/** These read several items in one call: teachers' shared packs, or a pupil's class, homework and work. */
const BATCH_READERS: LambdaName[] = ['library', 'school'];
/**
 * The Lambdas that may call UpdateItem. It stores an audience's joins and answers, a player's reply while others have
 * yet to reply, and the receipt of a move that changes nothing.
 */
const UPDATERS: LambdaName[] = Object.values(ROUTES)
  .filter((route) => route === ROUTES.joinAudience || route.access === 'audience' || route.access === 'player')
  .map(({ lambda }) => lambda);
/** Every Lambda but these may find that a room's clock has run out, and then asks the socket Lambda to push. */
const NON_MOVERS: LambdaName[] = ['library', 'school', 'socket'];

export interface FunctionsProps {
  /** Holds `<name>/index.mjs` for each Lambda. */
  folder: string;
  store: Store;
  media: Media;
  socket: LiveSocket;
  settings: Pick<Settings, 'ownerKeyHash' | 'rooms'>;
  /** Megabytes for each. */
  memory?: number;
}

/** One Lambda for each of `LAMBDAS`, with its own role and logs. None reserves concurrency: a new account has none spare. */
export class Functions extends Construct {
  readonly byName: Record<LambdaName, Lambda>;

  constructor(scope: Construct, id: string, props: FunctionsProps) {
    super(scope, id);
    const entries = LAMBDAS.map((name) => [name, createLambda(new Construct(this, name), name, props)]);
    this.byName = Object.fromEntries(entries);
    const { socket } = this.byName;
    // A failed push is not retried, because the next push carries the whole view.
    socket.configureAsyncInvoke({ retryAttempts: 0, maxEventAge: Duration.minutes(1) });
    for (const name of LAMBDAS) if (!NON_MOVERS.includes(name)) delegateAudiencePush(this.byName[name], socket);
  }
}

function delegateAudiencePush(mover: Lambda, pusher: Lambda): void {
  mover.addEnvironment('AUDIENCE_PUSHER' satisfies keyof LambdaEnvironment, pusher.functionName);
  Grant.addToPrincipal({ grantee: mover, actions: ['lambda:InvokeFunction'], resourceArns: [pusher.functionArn] });
}

export function environmentOf({ store, media, socket, settings }: FunctionsProps): LambdaEnvironment {
  return {
    TABLE_NAME: store.table.tableName,
    MEDIA_BUCKET: media.bucket.bucketName,
    OWNER_KEY_HASH: settings.ownerKeyHash,
    ROOMS: settings.rooms,
    SOCKET_URL: socket.stage.url,
    CONNECTIONS_URL: socket.stage.callbackUrl,
  };
}

function createLambda(scope: Construct, name: LambdaName, props: FunctionsProps): Lambda {
  const { folder, store, media, socket, memory } = props;
  const lambda = bundledLambda(scope, { folder, name, environment: environmentOf(props), memory });
  store.grantUse(lambda, {
    batchReads: BATCH_READERS.includes(name),
    batchWrites: BATCH_WRITERS.includes(name),
    updates: UPDATERS.includes(name),
  });
  if (name === 'library') media.grantUpload(lambda);
  else if (name !== 'school') socket.grantPost(lambda);
  return lambda;
}
