#include "base/utf8.h"

uint32_t utf8_next(Str text, size_t *offset)
{
    static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text.data + *offset;
    size_t available = text.length - *offset;
    ++*offset;
    if (bytes[0] < 0x80)
        return bytes[0];

    size_t trailing = bytes[0] >= 0xF0 ? 3 : bytes[0] >= 0xE0 ? 2 : 1;
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4 || trailing >= available)
        return REPLACEMENT_CHARACTER;
    uint32_t code_point = bytes[0] & (0x3FU >> trailing);
    for (size_t i = 1; i <= trailing; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return REPLACEMENT_CHARACTER;
        code_point = code_point << 6 | (bytes[i] & 0x3FU);
    }
    if (code_point < smallest[trailing] || code_point > 0x10FFFF || (code_point >= 0xD800 && code_point <= 0xDFFF))
        return REPLACEMENT_CHARACTER;
    *offset += trailing;
    return code_point;
}

void utf8_add(Buffer *buffer, uint32_t code_point)
{
    static const unsigned char lead[] = {0, 0xC0, 0xE0, 0xF0};
    if (code_point > 0x10FFFF || (code_point >= 0xD800 && code_point <= 0xDFFF))
        code_point = REPLACEMENT_CHARACTER;
    size_t trailing = (size_t)(code_point >= 0x80) + (code_point >= 0x800) + (code_point >= 0x10000);
    char bytes[4];
    for (size_t i = trailing; i > 0; i--, code_point >>= 6)
        bytes[i] = (char)(0x80 | (code_point & 0x3F));
    bytes[0] = (char)(lead[trailing] | code_point);
    buffer_add(buffer, (Str){bytes, trailing + 1});
}

size_t utf8_count(Str text)
{
    size_t count = 0;
    for (size_t offset = 0; offset < text.length; count++)
        utf8_next(text, &offset);
    return count;
}

const char *utf8_repair(Arena *arena, Str text)
{
    size_t plain = 0;
    while (plain < text.length && (signed char)text.data[plain] > 0)
        plain++;
    if (plain == text.length)
        return str_copy(arena, text);

    Buffer repaired = {.arena = arena};
    buffer_add(&repaired, str_slice(text, 0, plain));
    for (size_t offset = plain; offset < text.length;) {
        uint32_t code_point = utf8_next(text, &offset);
        utf8_add(&repaired, code_point ? code_point : REPLACEMENT_CHARACTER);
    }
    return buffer_str(&repaired).data;
}

Str utf8_prefix(Str text, size_t code_points)
{
    size_t offset = 0;
    for (; code_points > 0 && offset < text.length; code_points--)
        utf8_next(text, &offset);
    return str_slice(text, 0, offset);
}
