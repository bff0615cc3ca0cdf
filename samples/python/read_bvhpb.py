"""Reads a baked file with stock protobuf and NumPy, following docs/format.md.

    protoc --python_out=. -I proto/src/main/protobuf/boxwood bvh.proto
    PYTHONPATH=. python3 samples/python/read_bvhpb.py mesh.bvhpb

It parses the file as one message, so it stops at 2 GiB, and it leaves the checksum unchecked.
"""

import sys

import numpy as np

import bvh_pb2

NOTHING = -(2**31)
GAP = bytes(256)


def parse(path):
    with open(path, "rb") as stream:
        data = stream.read()
    if not data.startswith(b"\rBXWD"):
        sys.exit(f"{path}: not a .bvhpb file")
    file = bvh_pb2.BvhFile.FromString(data)
    header = file.header
    known = bvh_pb2.BvhFile.DESCRIPTOR.fields_by_number
    unknown = any(s.required and s.field not in known for s in header.sections)
    if header.format_version > 1 or header.required_features or unknown:
        sys.exit(f"{path}: needs a newer reader")
    if header.file_bytes != len(data):
        sys.exit(f"{path}: has {len(data)} bytes, not {header.file_bytes}")
    return file


def triangles(file):
    """Returns each triangle's 3 x 3 corners, by triangle number."""
    nodes = np.frombuffer(GAP.join(file.nodes), "<i4").reshape(-1, 8, 8)
    words = np.frombuffer(GAP.join(file.leaves), "<i4")
    origin = np.array([file.header.origin.x, file.header.origin.y, file.header.origin.z])
    remainders = np.frombuffer(b"".join(file.remainders), "<f4").reshape(-1, 3, 3)
    found = {}
    references = [0]
    while references:
        reference = references.pop()
        if reference >= 0:
            references += nodes[reference, 6].tolist()
        elif reference != NOTHING:
            lanes = (reference & 7) + 1
            block = words[8 * ((reference & 0x7FFFFFFF) >> 3) :][: 2 + 14 * lanes]
            points = block[2 : 2 + 12 * lanes].view("<f4").reshape(3, 4, lanes)
            tags = block[2 + 12 * lanes :].reshape(2, lanes)
            for half, lane in np.ndindex(2, lanes):
                if block[0] >> (8 * half + lane) & 1:
                    tag = int(tags[half, lane])
                    corners = np.roll([0, 1 + half, 2 + half], -(tag >> 28 & 3))
                    number = tag & 0xFFFFFFF
                    stored = points[:, corners, lane].T.astype(float)
                    found[number] = stored + (remainders[number] if file.remainders else 0) + origin
            references.append(int(block[1]))
    return found


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    found = triangles(parse(sys.argv[1]))
    a, b, c = np.stack(list(found.values()), axis=1)
    print("triangles:", len(found))
    print(f"area: {np.linalg.norm(np.cross(b - a, c - a), axis=1).sum() / 2:.6g}")
    print(f"triangle {min(found)}:", found[min(found)].tolist())
