package dev.boxwood.builder.internal.write;

import dev.boxwood.builder.Progress;
import dev.boxwood.builder.internal.mesh.MeshData;
import dev.boxwood.builder.internal.tree.Pairs;
import dev.boxwood.builder.internal.tree.WideNode;
import dev.boxwood.builder.internal.winding.Winding;
import dev.boxwood.proto.BvhFile;
import dev.boxwood.proto.FileCodec;
import dev.boxwood.proto.FileLayout;
import dev.boxwood.proto.Header;
import dev.boxwood.proto.NodeEncoder;
import dev.boxwood.proto.NodeLayout;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** A file whose header is final and whose sections are ready to be encoded. */
public final class BakedFile {
  private static final int[] ABSENT = {};

  private final List<Section> sections = new ArrayList<>();
  private final Header header;

  /**
   * Lays a file out.
   *
   * @param start a header with the chunk shift, the mesh's summary and the settings
   */
  public BakedFile(
      Header start,
      WideNode root,
      Pairs pairs,
      BitSet doubleSided,
      Winding winding,
      boolean vertexIndices) {
    MeshData mesh = pairs.mesh;
    if (mesh.remainders.length > 0) {
      Remainders.cover(root, pairs);
    }
    TreeLayout layout = new TreeLayout(root, start.getChunkShift());
    long nodeBytes = (long) layout.nodes.size() * NodeLayout.BYTES;
    add(
        new Section(
            BvhFile.NODES_FIELD_NUMBER,
            nodeBytes,
            (from, slab) -> encode(layout.nodes, from, slab)));
    Section.Encoder leaves = LeafEncoder.of(layout, pairs, doubleSided);
    add(new Section(BvhFile.LEAVES_FIELD_NUMBER, layout.leafBytes(), leaves));
    add(Section.of(BvhFile.FACES_FIELD_NUMBER, mesh.faces == null ? ABSENT : mesh.faces));
    add(Section.of(BvhFile.PARTS_FIELD_NUMBER, mesh.parts));
    add(Section.of(BvhFile.NORMALS_FIELD_NUMBER, mesh.normals));
    add(Section.of(BvhFile.NORMAL_INDICES_FIELD_NUMBER, mesh.normalIndices));
    add(Section.of(BvhFile.TEXCOORDS_FIELD_NUMBER, mesh.texcoords));
    add(Section.of(BvhFile.TEXCOORD_INDICES_FIELD_NUMBER, mesh.texcoordIndices));
    add(Section.of(BvhFile.VERTEX_INDICES_FIELD_NUMBER, vertexIndices ? mesh.indices : ABSENT));
    byte[] catalog = mesh.catalog.toByteArray();
    if (catalog.length > 1 << FileLayout.MAX_CHUNK_SHIFT) {
      throw new BakeRefusedException(
          "names and materials take more than 1 GiB, which is the limit");
    }
    add(Section.of(BvhFile.CATALOG_FIELD_NUMBER, catalog));
    add(Remainders.section(mesh));
    add(Section.of(BvhFile.WEIGHTS_FIELD_NUMBER, winding.weights));
    add(Section.of(BvhFile.RIM_POINTS_FIELD_NUMBER, winding.rimPoints));
    add(Section.of(BvhFile.RIM_NODES_FIELD_NUMBER, winding.rimNodes));
    header =
        withOffsets(
            start.toBuilder()
                .setFormatVersion(FileLayout.FORMAT_VERSION)
                .setOrigin(Summaries.vector(mesh.origin))
                .setStoredDepth(layout.storedDepth)
                .setTree(Summaries.ofTree(layout.nodes)));
  }

  public long bytes() {
    return header.getFileBytes();
  }

  /** Encodes the file in the caller's fork-join pool. */
  public void writeTo(RecordStream.Sink sink, Progress progress) throws IOException {
    new RecordStream(sink, progress, header).write(sections);
  }

  private static void encode(List<WideNode> nodes, long from, ByteBuffer slab) {
    NodeEncoder encoder = new NodeEncoder();
    IntBuffer out = slab.asIntBuffer();
    for (int node = (int) (from / NodeLayout.BYTES); out.hasRemaining(); node++) {
      for (WideNode child : nodes.get(node).children) {
        encoder.add(
            child.reference,
            child.minX,
            child.minY,
            child.minZ,
            child.maxX,
            child.maxY,
            child.maxZ);
      }
      out.put(encoder.finish());
    }
  }

  private void add(Section section) {
    if (section.length() > 0) {
      sections.add(section);
    }
  }

  private Header withOffsets(Header.Builder header) {
    // Offsets have a fixed width unless they are zero, so any others give the header's size.
    place(header, 0);
    long headerEnd = FileCodec.opening(header.build()).length;
    if (headerEnd > FileLayout.MAX_HEADER_BYTES) {
      throw new BakeRefusedException("the options take more than 1 MiB, which is the limit");
    }
    place(header, headerEnd);
    return header.build();
  }

  private void place(Header.Builder header, long headerEnd) {
    header.clearSections();
    long end = headerEnd;
    for (Section section : sections) {
      long offset = FileLayout.sectionStart(end);
      header.addSections(
          dev.boxwood.proto.Section.newBuilder()
              .setField(section.field())
              .setOffset(offset)
              .setLength(section.length())
              .setRequired(section.changesAnswers(header.getMesh())));
      int shift = FileLayout.chunkShift(section.field(), header.getChunkShift());
      end = offset + FileLayout.span(section.length(), shift);
    }
    header.setFileBytes(end + FileLayout.FIXED_RECORD_BYTES);
  }
}
