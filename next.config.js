process.env.NEXT_TELEMETRY_DISABLED = "1";

/** @type {import("next").NextConfig} */
const config = {
  // Two builds or development servers can run side by side when each has its own folder.
  distDir: process.env.HOLDSHORT_NEXT_DIR ?? ".next",
  poweredByHeader: false,
  reactStrictMode: true,
  devIndicators: false,
  allowedDevOrigins: ["127.0.0.1"],
  agentRules: false,
  experimental: {
    // A replica that serves only agents need not hold every page.
    preloadEntriesOnStart: false,
    // A browser makes six requests at a time, so many small scripts wait for each other.
    turbopackChunking: { minChunkSize: 100_000, maxMergeChunkSize: 300_000 },
  },
  // `npm run typecheck` does the checking. Next leaves alone a tsconfig that extends another.
  typescript: { ignoreBuildErrors: true, tsconfigPath: "tsconfig.next.json" },
  // Installed from a git URL, the build runs below other projects' lockfiles, which Next would take for the root.
  turbopack: { root: import.meta.dirname },
};

export default config;
