import { RemovalPolicy } from 'aws-cdk-lib';
import { Grant, type IGrantable } from 'aws-cdk-lib/aws-iam';
import { BlockPublicAccess, Bucket, HttpMethods } from 'aws-cdk-lib/aws-s3';
import { Construct } from 'constructs';
import { MEDIA_PATH } from '../../shared/questions/media.ts';

/**
 * Teachers' pictures and clips. They have a bucket of their own, because each deploy prunes the site's. Renaming or
 * moving this construct changes its logical id, and CloudFormation then makes an empty bucket.
 */
export class Media extends Construct {
  readonly bucket: Bucket;

  constructor(scope: Construct, id: string) {
    super(scope, id);
    this.bucket = new Bucket(this, 'Bucket', {
      blockPublicAccess: BlockPublicAccess.BLOCK_ALL,
      enforceSSL: true,
      removalPolicy: RemovalPolicy.RETAIN_ON_UPDATE_OR_DELETE,
      // Any origin may post, since naming the distribution would be a circular reference. An upload needs a signature.
      cors: [{ allowedMethods: [HttpMethods.POST], allowedOrigins: ['*'], allowedHeaders: ['*'] }],
    });
  }

  /** Where the browser posts an upload. */
  get uploadOrigin(): string {
    return `https://${this.bucket.bucketRegionalDomainName}`;
  }

  grantUpload(grantee: IGrantable): void {
    this.#grant(grantee, 's3:PutObject');
  }

  grantDownload(grantee: IGrantable): void {
    this.#grant(grantee, 's3:GetObject');
  }

  grantDelete(grantee: IGrantable): void {
    this.#grant(grantee, 's3:DeleteObject');
  }

  #grant(grantee: IGrantable, action: string): void {
    const resourceArns = [this.bucket.arnForObjects(`${MEDIA_PATH.slice(1)}*`)];
    Grant.addToPrincipal({ grantee, actions: [action], resourceArns });
  }
}
