"""ID3 Tutor. Start it with `streamlit run app.py`."""

import streamlit as st

from id3.ui import host, line

app = st.App(host.serve, routes=[line.ROUTE], lifespan=host.lifespan)
