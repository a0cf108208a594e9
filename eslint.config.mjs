import { defineConfig, globalIgnores } from "eslint/config";
import nextVitals from "eslint-config-next/core-web-vitals";
import nextTypescript from "eslint-config-next/typescript";
import jsdoc from "eslint-plugin-jsdoc";

// Which packages a folder may import. `.dependency-cruiser.mjs` says which folders it may.
const PRISMA = { regex: "^@prisma/|^pg$|/generated/", message: "Only lib/server knows Prisma." };
const NEXT_AUTH = { regex: "^next-auth", message: "Only lib/server/auth knows next-auth." };
const SECRETS = { regex: "/account/players$", message: "Pages get a Viewer, which has no hash." };
const IMPURE = { regex: "/server/|^(node:|next|react)", message: "This folder is pure." };

/** Ways of packing several things into one statement, for which ESLint has no rule of its own. */
const SQUEEZED_EVERYWHERE = [
  {
    selector: "VariableDeclarator[id.type=ArrayPattern][init.type=ArrayExpression]",
    message: "Write one declaration a statement.",
  },
  {
    selector: "MemberExpression[computed=true][object.type=/^(Object|Array)Expression$/]",
    message: "Write an `if`, or give the table a name.",
  },
];

/** More of them, which a test's short callbacks may use. */
const SQUEEZED_IN_SOURCE = [
  {
    selector: "AssignmentExpression[left.type=ArrayPattern][right.type=ArrayExpression]",
    message: "Write one assignment a statement.",
  },
  {
    selector:
      ":matches(AssignmentExpression, UpdateExpression):not(ExpressionStatement > *, ForStatement > *)",
    message: "Give the assignment a statement of its own.",
  },
  {
    selector: "UnaryExpression[operator=void] > LogicalExpression",
    message: "Write an `if`.",
  },
];

const QUERIES = {
  selector: "MemberExpression:matches([object.name=db], [object.property.name=db])",
  message: "Only lib/server queries, so that no row with a hash reaches a page.",
};

/** Words that are written straight into a page. They belong in `messages`. */
const WORDS = "[value=/[A-Za-z][a-z]/]";
const SPOKEN_ATTRIBUTE =
  "JSXAttribute[name.name=/^(alt|aria-label|eyebrow|heading|help|ifUnsure|label|legend|note|placeholder|question|submit|summary|text|title|warning|yes)$/]";
const SPOKEN_EXPRESSION = `:matches(JSXElement, JSXFragment, ${SPOKEN_ATTRIBUTE}) > JSXExpressionContainer`;
const BRANCH = ":matches(ConditionalExpression, LogicalExpression)";
const UNTRANSLATED = [
  `JSXText${WORDS}`,
  `${SPOKEN_ATTRIBUTE} > Literal${WORDS}:not([value=/^\\w+(\\.\\w+)+$/])`,
  `${SPOKEN_EXPRESSION} > Literal${WORDS}`,
  `${SPOKEN_EXPRESSION} > ${BRANCH} > Literal${WORDS}`,
  `${SPOKEN_EXPRESSION} > TemplateLiteral > TemplateElement[value.raw=/[A-Za-z][a-z]/]`,
  `${SPOKEN_EXPRESSION} > ${BRANCH} > TemplateLiteral > TemplateElement[value.raw=/[A-Za-z][a-z]/]`,
  // Anywhere else, a string that begins like a sentence.
  ":not(NewExpression) > Literal[value=/^[A-Z][a-z']* [a-z]/]",
].map((selector) => ({ selector, message: "Put these words in messages/en.json." }));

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
    ".releases",
    "test-results",
    "docs/reference",
    "**/generated",
    "messages",
    "next-env.d.ts",
  ]),
  nextVitals,
  nextTypescript,
  {
    settings: { "import/internal-regex": "^@/" },
    rules: {
      curly: ["error", "multi-line"],
      "import/no-duplicates": ["error", { "prefer-inline": true }],
      "import/order": [
        "error",
        {
          groups: [["builtin", "external"], "internal", "parent", "sibling"],
          alphabetize: { order: "asc" },
        },
      ],
      "max-lines": ["error", 300],
      "no-nested-ternary": "error",
      "no-restricted-syntax": ["error", ...SQUEEZED_EVERYWHERE],
      "no-sequences": ["error", { allowInParentheses: false }],
      "one-var": ["error", "never"],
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
      "no-restricted-syntax": ["error", ...SQUEEZED_EVERYWHERE, ...SQUEEZED_IN_SOURCE],
    },
  },
  {
    files: ["**/*.{ts,tsx}"],
    ignores: ["tests/**"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-non-null-assertion": "error",
    },
  },
  {
    files: ["app/**"],
    rules: {
      "no-restricted-syntax": ["error", ...SQUEEZED_EVERYWHERE, ...SQUEEZED_IN_SOURCE, QUERIES],
    },
  },
  {
    files: ["app/**"],
    // The admin's page and the released CSV stay in English.
    ignores: ["app/**/admin/**", "app/_features/classes/pupils/columns.ts"],
    rules: {
      "no-restricted-syntax": [
        "error",
        ...SQUEEZED_EVERYWHERE,
        ...SQUEEZED_IN_SOURCE,
        QUERIES,
        ...UNTRANSLATED,
      ],
    },
  },
  forbid("app/**", PRISMA, NEXT_AUTH, SECRETS),
  forbid("lib/**", PRISMA, NEXT_AUTH, IMPURE),
  forbid("lib/server/**", NEXT_AUTH),
  forbid("lib/server/auth/**"),
);
