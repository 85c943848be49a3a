// The peer behind the thinnest server that we could give it.
import { createRequire } from "node:module";
import Fastify from "fastify";

// Its migrations find their files only in the CommonJS build.
const { StripeSync, runMigrations } = createRequire(import.meta.url)("@supabase/stripe-sync-engine");
const [databaseUrl, stripeWebhookSecret, port] = process.argv.slice(2);

await runMigrations({ databaseUrl, schema: "stripe" });
const sync = new StripeSync({
  poolConfig: { connectionString: databaseUrl, max: 10 },
  schema: "stripe",
  stripeSecretKey: "sk_test_unused",
  stripeWebhookSecret,
  backfillRelatedEntities: false,
});

const app = Fastify();
app.addContentTypeParser("application/json", { parseAs: "buffer" }, (_request, body, done) => done(null, body));
app.post("/webhooks/stripe", async (request) => {
  await sync.processWebhook(request.body, request.headers["stripe-signature"]);
  return { received: true };
});
await app.listen({ host: "127.0.0.1", port: Number(port) });
