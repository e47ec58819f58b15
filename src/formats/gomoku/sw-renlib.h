/* RenLib's LIB: a tree of Renju moves in pre-order, each a byte for the point, flags, and perhaps texts. */
#pragma once

#define SW_LIB_MAGIC "\xFFRenLib\xFF"
#define SW_LIB_HEADER_BYTES 20
#define SW_LIB_SIZE 15
/* Between a comment's one-line title and the rest. */
#define SW_LIB_TITLE_END '\b'

enum {
    SW_LIB_HAS_MORE_FLAGS = 0x01,
    SW_LIB_IS_NO_MOVE = 0x02,
    SW_LIB_HAS_COMMENT = 0x08,
    SW_LIB_IS_MARKED = 0x10,
    SW_LIB_HAS_OLD_COMMENT = 0x20,
    SW_LIB_IS_LEAF = 0x40,
    SW_LIB_HAS_SIBLING = 0x80,
};
