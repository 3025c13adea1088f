import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts", "tests/**/*.test.js"],
    exclude: ["tests/browser/**", "**/node_modules/**"],
    // Some tests build the system or play hundreds of fights, perhaps on a small shared machine.
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
