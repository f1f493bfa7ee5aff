import { join } from 'node:path';
import { Stack, Token } from 'aws-cdk-lib';
import { Certificate } from 'aws-cdk-lib/aws-certificatemanager';
import { Construct } from 'constructs';
import words from '../../shared/messages/en/terminal/stack.ts';
import { siteHeaders } from '../site-headers.ts';
import { Alarms } from './alarms.ts';
import { Budget } from './budget.ts';
import { Chores } from './chores.ts';
import { Functions, type FunctionsProps } from './functions.ts';
import { GameApi } from './game-api.ts';
import { GatewaySite } from './gateway-site.ts';
import { CAPACITY, type Capacity } from './limits.ts';
import { LiveSocket } from './live-socket.ts';
import { Media } from './media.ts';
import { checkSettings, type DeploySettings } from './settings.ts';
import { type Front, type FrontProps, Site } from './site.ts';
import { SiteFiles } from './site-files.ts';
import { Store } from './store.ts';

export interface PrimetimeProps extends DeploySettings {
  /** The build's folder, which holds `site` and `lambdas`. */
  dist: string;
  /** SHA-256 of the owner key, in hex. */
  ownerKeyHash: string;
}

/** The whole product, for any stack. */
export class Primetime extends Construct {
  readonly store: Store;
  readonly media: Media;
  readonly socket: LiveSocket;
  readonly functions: Functions;
  readonly chores: Chores;
  readonly api: GameApi;
  readonly site: Front;
  readonly alarms?: Alarms;
  readonly budget?: Budget;
  /** The site's address, with no slash at the end. */
  readonly url: string;

  constructor(scope: Construct, id: string, props: PrimetimeProps) {
    super(scope, id);
    const { dist, ownerKeyHash, rooms = 'anyone', size = 'school', email } = props;
    if (!Token.isUnresolved(ownerKeyHash) && !/^[0-9a-f]{64}$/.test(ownerKeyHash)) {
      throw new Error(words.badOwnerKeyHash());
    }
    const { region } = Stack.of(this);
    checkSettings(props, Token.isUnresolved(region) ? undefined : region, Token.isUnresolved);
    const capacity = CAPACITY[size];

    this.store = new Store(this, 'Store', capacity.table);
    this.media = new Media(this, 'Media');
    this.socket = new LiveSocket(this, 'Socket', { throttle: capacity.socket });
    const forLambdas: FunctionsProps = {
      folder: join(dist, 'lambdas'),
      store: this.store,
      media: this.media,
      socket: this.socket,
      settings: { ownerKeyHash, rooms },
      memory: props.memory,
    };
    this.functions = new Functions(this, 'Functions', forLambdas);
    this.chores = new Chores(this, 'Chores', forLambdas);
    this.socket.deliverTo(this.functions.byName.socket);
    this.api = new GameApi(this, 'Api', { functions: this.functions, throttle: capacity.http });
    this.site = this.#serveSite(props, capacity);
    this.url = `https://${props.domain ?? this.site.host}`;

    if (email) {
      const { api, functions, chores, store } = this;
      this.alarms = new Alarms(this, 'Alarms', { email, api, functions, chores, store, capacity });
      this.budget = new Budget(this, 'Budget', { email, dollars: props.budget });
    }
  }

  #serveSite({ dist, domain, certificate, cloudfront = true }: PrimetimeProps, capacity: Capacity): Front {
    const front: FrontProps = {
      // The bucket belongs to neither front, so switching CloudFront on or off keeps the files that open pages need.
      files: new SiteFiles(this, 'SiteFiles', { folder: join(dist, 'site') }).bucket,
      headers: siteHeaders({ connect: [this.socket.origin, this.media.uploadOrigin] }),
      api: this.api,
      media: this.media,
    };
    if (domain && certificate) {
      front.domain = {
        domainName: domain,
        certificate: Certificate.fromCertificateArn(this, 'Certificate', certificate),
      };
    }
    return cloudfront
      ? new Site(this, 'Site', front)
      : new GatewaySite(this, 'GatewaySite', { ...front, lambdas: join(dist, 'lambdas'), throttle: capacity.http });
  }
}
