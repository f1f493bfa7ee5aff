import { RemovalPolicy } from 'aws-cdk-lib';
import { BlockPublicAccess, Bucket } from 'aws-cdk-lib/aws-s3';
import { BucketDeployment, CacheControl, Source } from 'aws-cdk-lib/aws-s3-deployment';
import { Construct } from 'constructs';
import { expiringLogs } from './lambda.ts';
import { LAMBDA_MEMORY_MB } from './limits.ts';

/** The built site, in a private bucket. Each file says how long it may be cached, so a deploy needs no invalidation. */
export class SiteFiles extends Construct {
  readonly bucket: Bucket;

  constructor(scope: Construct, id: string, { folder }: { folder: string }) {
    super(scope, id);
    this.bucket = new Bucket(this, 'Bucket', {
      blockPublicAccess: BlockPublicAccess.BLOCK_ALL,
      enforceSSL: true,
      removalPolicy: RemovalPolicy.DESTROY,
      autoDeleteObjects: true,
    });
    const upload = {
      // The .gz copies are for a laptop. CloudFront compresses by itself.
      sources: [Source.asset(folder, { exclude: ['*.gz'] })],
      destinationBucket: this.bucket,
      memoryLimit: LAMBDA_MEMORY_MB,
      logGroup: expiringLogs(this, 'UploadLogs'),
    };

    const assets = new BucketDeployment(this, 'Assets', {
      ...upload,
      exclude: ['*'],
      include: ['assets/*'],
      // A page that is already open may still ask for the last release's files.
      prune: false,
      cacheControl: [CacheControl.fromString('public, max-age=31536000, immutable')],
    });
    const pages = new BucketDeployment(this, 'Pages', {
      ...upload,
      exclude: ['assets/*'],
      cacheControl: [CacheControl.noCache()],
    });
    // No page goes live before the files that it names.
    pages.node.addDependency(assets);
  }
}
