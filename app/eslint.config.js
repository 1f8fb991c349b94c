import js from "@eslint/js";

export default [
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2020 },
    rules: {
      // The type check knows the browser's names.
      "no-undef": "off",
      "no-var": "error",
      "prefer-const": "error",
      eqeqeq: "error",
      "no-restricted-syntax": [
        "error",
        {
          selector: [
            "ImportDefaultSpecifier",
            "ImportNamespaceSpecifier",
            "ImportExpression",
            "ExportDefaultDeclaration",
            "ExportAllDeclaration",
            "ExportSpecifier",
            "ExportNamedDeclaration > :matches(ClassDeclaration, [async=true], [kind='let'])",
          ].join(", "),
          message: "Script.java joins only named imports, `export const` and `export function`.",
        },
      ],
    },
  },
];
