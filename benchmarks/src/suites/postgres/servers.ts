import { connectRedis } from "./on-redis.js";
import { connect } from "./scratch.js";

/** Each server's version, with the settings that decide what a crash of it can lose. */
export async function serverVersions(postgres: string, redis?: string): Promise<Record<string, string>> {
  return { PostgreSQL: await postgresVersion(postgres), ...(redis && { Redis: await redisVersion(redis) }) };
}

async function postgresVersion(url: string): Promise<string> {
  const client = await connect(url);
  const { rows } = await client.query(`
    select split_part(current_setting('server_version'), ' ', 1) as version,
      current_setting('fsync') as fsync, current_setting('synchronous_commit') as commit`);
  await client.end();
  return `${rows[0].version} (fsync ${rows[0].fsync}; synchronous_commit ${rows[0].commit})`;
}

async function redisVersion(url: string): Promise<string> {
  const redis = await connectRedis(url);
  const version = /redis_version:(\S+)/.exec(await redis.info("server"))?.[1];
  const setting = async (name: string): Promise<string> =>
    Object.values((await redis.config("GET", name)) as object).join(" ");
  const durability = `${await setting("appendonly")}; ${await setting("appendfsync")}`;
  redis.disconnect();
  return `${version} (${durability})`;
}
