import nextVitals from "eslint-config-next/core-web-vitals";
import nextTypescript from "eslint-config-next/typescript";
import jsdoc from "eslint-plugin-jsdoc";
import { defineConfig, globalIgnores } from "eslint/config";

const PRISMA = { regex: "^@prisma/|^pg$|/generated/", message: "Only lib/server knows Prisma." };
const NEXT_AUTH = { regex: "^next-auth", message: "Only lib/server/auth knows next-auth." };
const UPWARD = { regex: "(^|/)(app|scripts)/", message: "Imports point from app to lib." };
const IMPURE = { regex: "/server/|^(node:|next|react)", message: "This folder is pure." };

/**
 * Forbids some imports in some files. A later entry replaces an earlier one.
 * @param {string} files
 * @param {object[]} patterns
 * @returns {import("eslint").Linter.Config}
 */
function forbid(files, ...patterns) {
  return { files: [files], rules: { "no-restricted-imports": ["error", { patterns }] } };
}

export default defineConfig(
  globalIgnores([
    ".next*",
    ".vercel",
    ".data",
    ".bench",
    "docs/reference",
    "**/generated",
    "next-env.d.ts",
  ]),
  nextVitals,
  nextTypescript,
  {
    rules: {
      // Links load whole pages on purpose: see docs/design.md.
      "@next/next/no-html-link-for-pages": "off",
      "max-lines": ["error", 300],
    },
  },
  {
    ignores: ["tests/**"],
    plugins: { jsdoc },
    rules: {
      "jsdoc/require-description": [
        "error",
        { contexts: ["FunctionDeclaration", "TSTypeAliasDeclaration"] },
      ],
      "jsdoc/require-jsdoc": [
        "error",
        {
          enableFixer: false,
          require: { FunctionDeclaration: true, ClassDeclaration: true, MethodDefinition: true },
          contexts: [
            "TSTypeAliasDeclaration",
            "TSInterfaceDeclaration",
            "VariableDeclarator > ArrowFunctionExpression",
          ],
        },
      ],
    },
  },
  {
    files: ["**/*.{ts,tsx}"],
    ignores: ["tests/**"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  forbid("app/**", PRISMA, NEXT_AUTH),
  forbid("lib/**", PRISMA, NEXT_AUTH, UPWARD, IMPURE),
  forbid("lib/server/**", NEXT_AUTH, UPWARD),
  forbid("lib/server/auth/**", UPWARD),
);
