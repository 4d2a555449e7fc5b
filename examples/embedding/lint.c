/* Lints the paths on its command line through libscalelint. See docs/embedding.md. */
#include <scalelint/scalelint.h>

int main(int count, const char **words)
{
    if (count < 2) {
        (void)fputs("usage: lint PATH...\n", stderr);
        return 2;
    }
    sl_linter *linter = sl_linter_new();
    sl_result *result = sl_lint(linter, &(sl_request){.size = sizeof(sl_request), .paths = words + 1});

    for (size_t i = 0; result->diagnostics[i]; i++) {
        const sl_diagnostic *found = result->diagnostics[i];
        (void)printf("%s:%u: %s [%s]\n", found->place.file, found->place.line, found->message, found->rule->id);
    }
    for (size_t i = 0; result->failures[i]; i++)
        (void)fprintf(stderr, "%s\n", result->failures[i]);

    int status = result->failures[0] ? 2 : result->diagnostics[0] != NULL;
    sl_result_free(result);
    sl_linter_free(linter);
    return status;
}
