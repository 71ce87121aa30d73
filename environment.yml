# For platforms with no pynini wheel. In the checkout: conda env create -f environment.yml
name: fstcompile
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.11
  - pynini>=2.1.6
  - numba>=0.60
  - numpy>=2.0
  - pip
  - pip:
      - .
