import fc from 'fast-check';

// `npm run soak` brings fresh seeds.
fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 20_270_131) });
