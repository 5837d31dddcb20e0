"""ID3 Tutor. Start it with `streamlit run app.py`."""

import streamlit as st

from id3.ui import host

st.set_page_config(page_title="ID3 Tutor", page_icon=host.ICON, layout="wide")
host.serve()
