import js from '@eslint/js';
import globals from 'globals';

const MARKUP = /^(innerHTML|outerHTML|insertAdjacentHTML|setHTMLUnsafe|srcdoc|write|writeln)$/;

export default [
    { ignores: ['build*/'] },
    js.configs.recommended,
    {
        rules: {
            eqeqeq: 'error',
            'no-shadow': 'error',
            'no-var': 'error',
            'prefer-const': 'error',
        },
    },
    {
        files: ['web/page/**'],
        languageOptions: { globals: globals.browser },
        rules: {
            'no-eval': 'error',
            'no-restricted-syntax': [
                'error',
                { selector: `Identifier[name=${MARKUP}]`, message: 'Text stays text: use say().' },
            ],
        },
    },
    { ignores: ['web/page/**'], languageOptions: { globals: globals.node } },
    // A test hands some of its functions to the page.
    { files: ['tests/browser/**'], languageOptions: { globals: globals.browser } },
];
