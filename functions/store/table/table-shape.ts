/** The one table. `expiry` holds seconds since the epoch, as DynamoDB's time to live wants. */
export const TABLE_SHAPE = { partitionKey: 'pk', sortKey: 'sk', expiry: 'expires' } as const;
