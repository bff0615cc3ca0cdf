package dev.boxwood.builder.internal.obj;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.boxwood.builder.internal.source.TextBlock;
import org.jspecify.annotations.Nullable;

/** Recognises what people pass by mistake for a mesh. */
final class ForeignFormats {
  private static final int HEAD_BYTES = 512;

  /** How a file starts, and what it then is. */
  private static final String[][] SIGNATURES = {
    {"\rBXWD", "a baked Boxwood file"},
    {"OFF", "an OFF mesh"},
    {"COFF", "an OFF mesh"},
    {"glTF", "glTF, which needs the bvh-gltf library"},
    {"Kaydara FBX", "an FBX scene"},
    {"; FBX", "an FBX scene"},
    {"BLENDER", "a Blender file"},
    {"#usda", "a USD scene"},
    {"PXR-USDC", "a USD scene"},
    {"#VRML", "a VRML scene"},
    {"ISO-10303", "a STEP model"},
    {"version https://git-lfs", "a Git LFS pointer; run git lfs pull"},
    {"PK\3\4", "a zip archive"},
    {"7z\u00bc\u00af", "a 7z archive"},
    {"Rar!", "a RAR archive"},
    {"\u00fd7zXZ", "xz data"},
    {"BZh", "bzip2 data"},
    {"\u0089PNG", "a PNG image"},
    {"\u00ff\u00d8\u00ff", "a JPEG image"},
    {"%PDF", "a PDF document"},
    {"\u0093NUMPY", "a NumPy array"},
    {"d\u0086", "a compiler's object file"},
    {"L\1", "a compiler's object file"},
    {"\177ELF", "a compiler's object file"},
    {"{\\rtf", "an RTF document"},
    {"{", "JSON; glTF needs the bvh-gltf library"},
    {"<", "XML or HTML"},
  };

  private ForeignFormats() {}

  /** Returns the cause for refusing a file that starts with this block, or null. */
  static @Nullable String refusal(TextBlock first) {
    String head = new String(first.bytes, 0, Math.min(first.length, HEAD_BYTES), ISO_8859_1);
    String kind = kind(head);
    return kind == null ? null : looksLike(kind);
  }

  static String looksLike(String kind) {
    return "not a mesh format that is read; it looks like " + kind;
  }

  private static @Nullable String kind(String head) {
    String stripped = head.stripLeading();
    for (String[] signature : SIGNATURES) {
      if (head.startsWith(signature[0]) || stripped.startsWith(signature[0])) {
        return signature[1];
      }
    }
    int zero = head.indexOf(0);
    if (zero >= 0 && zero < 2 && head.startsWith("\0", zero + 2) && !head.contains("\0\0")) {
      return "UTF-16 with no byte-order mark; save it as UTF-8";
    }
    // Text may have a stray zero in a comment, or zeros after its last line.
    boolean hasStatements = head.startsWith("v ") || head.contains("\nv ") || head.startsWith("#");
    return zero >= 0 && !hasStatements && !head.substring(zero).trim().isEmpty()
        ? "other binary data"
        : null;
  }
}
