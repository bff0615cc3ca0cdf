package dev.boxwood.gltf.internal.file;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonIOException;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.stream.JsonReader;
import dev.boxwood.builder.MeshSource;
import dev.boxwood.builder.internal.UserText;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The file around an asset: plain JSON, or a GLB's chunks. */
public final class Container {
  static final int MAX_BYTES = Integer.MAX_VALUE - 8;

  private static final int MAGIC = 0x46546c67;
  private static final int JSON_CHUNK = 0x4e4f534a;
  private static final int BINARY_CHUNK = 0x004e4942;
  private static final int HEADER_BYTES = 12;
  private static final int CHUNK_HEADER_BYTES = 8;

  /** Less than the blank header of a binary STL file, whose count might be any two letters. */
  private static final int MAX_INDENT = 64;

  final Json root;

  private final MeshSource source;
  private long position;

  /** The length in a GLB's header, or 0 for plain JSON. */
  private long end;

  /** Reads as far as the end of the JSON. */
  Container(MeshSource source) throws IOException {
    this.source = source;
    root =
        isBinary(source.head())
            ? parse(new ByteArrayInputStream(jsonChunk()))
            : parse(source.stream());
  }

  public static boolean recognizes(byte[] head) {
    int brace = nextLetter(head, 0);
    int quote = nextLetter(head, brace + 1);
    return isBinary(head)
        || (brace < MAX_INDENT && quote < head.length && head[brace] == '{' && head[quote] == '"');
  }

  /** Reads on, and returns a GLB's binary chunk if there is one. */
  byte @Nullable [] binaryChunk() throws IOException {
    while (end - position >= CHUNK_HEADER_BYTES) {
      ByteBuffer header = words(CHUNK_HEADER_BYTES);
      byte[] chunk = bytes(Integer.toUnsignedLong(header.getInt()));
      if (header.getInt() == BINARY_CHUNK) {
        return chunk;
      }
    }
    return null;
  }

  /** Passes over blanks, and the other bytes of a wide encoding and its byte-order mark. */
  private static int nextLetter(byte[] text, int from) {
    int at = from;
    while (at < text.length && text[at] <= ' ') {
      at++;
    }
    return at;
  }

  private static boolean isBinary(byte[] head) {
    return head.length >= Integer.BYTES
        && ByteBuffer.wrap(head).order(LITTLE_ENDIAN).getInt() == MAGIC;
  }

  private byte[] jsonChunk() throws IOException {
    end = HEADER_BYTES;
    ByteBuffer header = words(HEADER_BYTES);
    int version = header.getInt(4);
    if (version != 2) {
      throw new GltfException("the GLB has version " + version + ", and only glTF 2 is read");
    }
    end = Integer.toUnsignedLong(header.getInt(8));
    long size = source.size().orElse(end);
    if (size < end) {
      throw new GltfException(
          "the GLB's header gives "
              + end
              + " bytes, but the file has "
              + size
              + "; it is cut short");
    }
    ByteBuffer chunk = words(CHUNK_HEADER_BYTES);
    if (chunk.getInt(4) != JSON_CHUNK) {
      throw new GltfException("the GLB's first chunk, at byte 12, is not JSON");
    }
    return bytes(Integer.toUnsignedLong(chunk.getInt(0)));
  }

  private ByteBuffer words(int length) throws IOException {
    return ByteBuffer.wrap(bytes(length)).order(LITTLE_ENDIAN);
  }

  private byte[] bytes(long length) throws IOException {
    String what = "the GLB's " + length + " bytes from byte " + position;
    if (length > end - position) {
      throw new GltfException(what + " reach past the end that its header gives");
    }
    if (length > MAX_BYTES) {
      throw new GltfException(what + " are more than 2 GiB, which is the limit");
    }
    // Unless the length was checked against the file's, memory grows only as bytes arrive.
    byte[] bytes = new byte[(int) (source.size().isPresent() ? length : Math.min(length, 1 << 16))];
    int filled = source.stream().readNBytes(bytes, 0, bytes.length);
    while (filled == bytes.length && filled < length) {
      bytes = Arrays.copyOf(bytes, (int) Math.min(length, 2L * filled));
      filled += source.stream().readNBytes(bytes, filled, bytes.length - filled);
    }
    if (filled < length) {
      throw new GltfException(what + " reach past the file's end; it is cut short");
    }
    position += length;
    return bytes;
  }

  private static Json parse(InputStream bytes) throws IOException {
    JsonReader reader = new JsonReader(new InputStreamReader(UserText.asUtf8(bytes), UTF_8));
    try {
      return new Json(JsonParser.parseReader(reader));
    } catch (JsonIOException e) {
      throw (IOException) Objects.requireNonNull(e.getCause());
    } catch (JsonParseException e) {
      if (e.getCause() instanceof OutOfMemoryError outOfMemory) {
        throw outOfMemory;
      }
      Matcher place = Pattern.compile("line (\\d+) column (\\d+)").matcher(reader.toString());
      throw place.find()
          ? new GltfException(
              Long.parseLong(place.group(1)),
              "the JSON is broken or cut short at column " + place.group(2),
              false)
          : new GltfException("the JSON is broken or cut short");
    }
  }
}
