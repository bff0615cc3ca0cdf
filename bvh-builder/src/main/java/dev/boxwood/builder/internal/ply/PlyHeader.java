package dev.boxwood.builder.internal.ply;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.boxwood.builder.MeshException;
import dev.boxwood.builder.internal.UserText;
import dev.boxwood.builder.internal.ply.Element.Property;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads a PLY header, and leaves the stream at the first byte of the data. */
final class PlyHeader {
  private static final int MAX_BYTES = 1 << 20;

  final List<Element> elements = new ArrayList<>();

  /** Null for text. */
  @Nullable ByteOrder order;

  long lines;
  long bytes;

  private final Path path;
  private final BufferedInputStream in;
  private boolean hasFormat;

  /** Whether lines end in a bare CR, so that a line feed after one is already data. */
  private boolean bareReturns;

  PlyHeader(Path path, BufferedInputStream in) throws IOException {
    this.path = path;
    this.in = in;
    for (String[] words = nextLine(); !words[0].equals("end_header"); words = nextLine()) {
      switch (words[0]) {
        case "format" -> format(words);
        case "element" -> element(words);
        case "property" -> property(words);
        // Exporters also write their name on a line that is not marked as a comment.
        default -> {
          if (words[0].matches("[-+.0-9]*[0-9]")) {
            throw refusal("the data starts before end_header");
          }
        }
      }
    }
    if (!hasFormat) {
      throw refusal("the header has no format line");
    }
  }

  @Nullable Element find(String name) {
    return elements.stream().filter(e -> e.name().equals(name)).findFirst().orElse(null);
  }

  /** Refuses counts that a file of this length cannot hold. */
  void checkCounts(long fileBytes) throws MeshException {
    // The last line of a text needs no ending.
    long left = fileBytes - bytes + (order == null ? 1 : 0);
    for (Element element : elements) {
      long rowBytes = element.leastRowBytes(order == null);
      if (rowBytes > 0 && element.count() > left / rowBytes) {
        throw new MeshException(
            path,
            element.line(),
            "the file is too short for "
                + element.count()
                + " of the element "
                + UserText.quote(element.name())
                + "; it is cut short or damaged");
      }
      left -= element.count() * rowBytes;
    }
  }

  private void format(String[] words) throws MeshException {
    String format = words.length > 1 ? words[1] : "";
    order =
        switch (format) {
          case "ascii" -> null;
          case "binary_little_endian" -> ByteOrder.LITTLE_ENDIAN;
          case "binary_big_endian" -> ByteOrder.BIG_ENDIAN;
          default -> throw refusal(UserText.quote(format) + " is not a PLY format");
        };
    hasFormat = true;
  }

  private void element(String[] words) throws MeshException {
    if (words.length < 3 || !words[2].matches("\\+?[0-9]{1,18}")) {
      throw refusal("an element needs a name and a count");
    }
    if (List.of("vertex", "face", "tristrips").contains(words[1]) && find(words[1]) != null) {
      throw refusal("a second " + words[1] + " element");
    }
    elements.add(new Element(words[1], Long.parseLong(words[2]), lines, new ArrayList<>()));
  }

  private void property(String[] words) throws MeshException {
    boolean list = words.length > 1 && words[1].equals("list");
    if (elements.isEmpty() || words.length < (list ? 5 : 3)) {
      throw refusal("a property needs an element before it, a type and a name");
    }
    elements
        .getLast()
        .properties()
        .add(
            list
                ? new Property(words[4], type(words[3]), type(words[2]))
                : new Property(words[2], type(words[1]), null));
  }

  private PlyType type(String name) throws MeshException {
    PlyType type = PlyType.named(name);
    if (type == null) {
      throw refusal(UserText.quote(name) + " is not a PLY number type");
    }
    return type;
  }

  /** Returns the line's words in lower case, or one empty word. */
  private String[] nextLine() throws IOException {
    lines++;
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    int next;
    while ((next = in.read()) != '\n' && next != '\r') {
      if (next < 0) {
        throw refusal("the file ends before end_header");
      }
      line.write(next);
      checkLength(line.size());
    }
    bytes += line.size() + 1;
    checkLength(0);
    if (next == '\r' && !bareReturns) {
      bareReturns = !skip("\n") && !skip("\r\n");
    }
    String text = line.toString(UTF_8).replace('\u00a0', ' ');
    return text.toLowerCase(Locale.ROOT).trim().split("\\s+", -1);
  }

  private boolean skip(String expected) throws IOException {
    in.mark(expected.length());
    for (int i = 0; i < expected.length(); i++) {
      if (in.read() != expected.charAt(i)) {
        in.reset();
        return false;
      }
    }
    bytes += expected.length();
    return true;
  }

  private void checkLength(int pending) throws MeshException {
    if (bytes + pending > MAX_BYTES) {
      throw refusal("the header is longer than 1 MiB, which is the limit");
    }
  }

  private MeshException refusal(String cause) {
    return new MeshException(path, lines, cause);
  }
}
